// Our surface and camera in three.js, whose x is east, y up and z south.
import { BufferAttribute, BufferGeometry, Camera } from 'three';
import { NEAREST, View } from '../../src/camera/view.ts';
import { CORNER_X, CORNER_Y } from '../../src/model/surface.ts';
import { Terrain } from '../../src/core.ts';
import { VIEW } from './view.js';

export const TERRAINS = Object.keys(Terrain).length;
const RIM_FOOT = -1;

/** A square of tiles, each four triangles and its cliffs. Texture x runs over a row of patterns. */
export function landGeometry(map, left, top, side) {
  const [right, bottom] = [Math.min(left + side, map.width), Math.min(top + side, map.height)];
  const [positions, uvs, indices] = [[], [], []];
  const rowOfCorners = (y) =>
    Array.from({ length: right - left + 2 }, (_, at) => map.cornersAt(left + at - 1, y));
  let [north, row] = [rowOfCorners(top - 1), rowOfCorners(top)];
  for (let y = top; y < bottom; y++) {
    const south = rowOfCorners(y + 1);
    for (let x = left, at = 1; x < right; x++, at++) {
      const vertex = (a, b, z, terrain = map.terrainAt(x, y)) => {
        uvs.push((terrain + 0.5 + a * 0.99) / TERRAINS, 0.5 + b * 0.99);
        return positions.push(x + a, z, y + b) / 3 - 1;
      };
      const corner = (which, z, terrain) => vertex(CORNER_X[which], CORNER_Y[which], z, terrain);
      const own = row[at];
      const centre = vertex(0, 0, map.elevationAt(x, y));
      const tops = own.map((z, which) => corner(which, z));
      [north[at], row[at + 1], south[at], row[at - 1]].forEach((beside, from) => {
        const to = (from + 1) % 4;
        indices.push(centre, tops[to], tops[from]);
        const foot = (which) => (Number.isNaN(beside[0]) ? RIM_FOOT : beside[which % 4]);
        if (own[from] <= foot(from + 3) && own[to] <= foot(from + 2)) return;
        const wall = corner(from, own[from], Terrain.rock);
        corner(to, own[to], Terrain.rock);
        corner(to, foot(from + 2), Terrain.rock);
        corner(from, foot(from + 3), Terrain.rock);
        indices.push(wall, wall + 1, wall + 2, wall, wall + 2, wall + 3);
      });
    }
    [north, row] = [row, south];
  }
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(new Float32Array(positions), 3))
    .setAttribute('uv', new BufferAttribute(new Float32Array(uvs), 2))
    .setIndex(indices);
}

/** A camera that shows each point where ours does. */
export function cameraLike(map, projection, settings) {
  const { x, y, bearing } = settings;
  const z = map.heightAt(x, y);
  const view = new View({ ...VIEW, ...settings, z, projection, tilesPerMetre: 1 });
  const { scale, perMetreUp, perTileAway, convergence } = view;
  const far = Math.hypot(map.width, map.height);
  const near = Math.max(-far, (NEAREST - 1) / convergence);
  const slope = (view.shrinkAt(far) + view.shrinkAt(near)) / (far - near);
  const [across, up] = [2 / VIEW.width, 2 / VIEW.height];
  const camera = new Camera();
  camera.position.set(x, z, y);
  camera.rotation.y = ((45 - bearing) * Math.PI) / 180;
  camera.updateMatrixWorld();
  camera.projectionMatrix.set(
    ...[scale * across, 0, 0, 0],
    ...[0, perMetreUp * up, -perTileAway * up, 0],
    ...[0, 0, -slope, view.shrinkAt(far) - slope * far],
    ...[0, 0, -convergence, 1],
  );
  camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
  return camera;
}
