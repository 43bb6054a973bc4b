import { Mesh, Raycaster } from 'three';
import { acceleratedRaycast, MeshBVH } from 'three-mesh-bvh';
import { cameraLike, landGeometry } from './three-land.js';
import { VIEW } from './view.js';

/** One mesh with a bounds tree, asked for its first hit only. Gives the picker for each camera. */
export function prepare(map) {
  const mesh = new Mesh(landGeometry(map, 0, 0, Infinity).deleteAttribute('uv'));
  mesh.geometry.boundsTree = new MeshBVH(mesh.geometry);
  mesh.raycast = acceleratedRaycast;
  const raycaster = Object.assign(new Raycaster(), { firstHitOnly: true });
  const { origin, direction } = raycaster.ray;
  return (settings) => {
    const camera = cameraLike(map, 'isometric', settings);
    direction.set(0, 0, 1).unproject(camera);
    direction.sub(origin.set(0, 0, -1).unproject(camera)).normalize();
    return {
      pick(x, y) {
        origin.set((2 * x) / VIEW.width - 1, 1 - (2 * y) / VIEW.height, -1).unproject(camera);
        const [hit] = raycaster.intersectObject(mesh, false);
        if (!hit) return null;
        // A hair further on, a point of a cliff is inside the tile that it belongs to.
        const inside = hit.point.addScaledVector(direction, 1e-4);
        return { x: Math.round(inside.x), y: Math.round(inside.z) };
      },
    };
  };
}
