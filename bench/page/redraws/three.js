import * as THREE from 'three';
import { mount } from '../frames.js';
import { getPatternCell, TileMap } from '../../../src/core.ts';
import { cameraLike, landGeometry, TERRAINS } from '../three-land.js';
import { VIEW } from '../view.js';

const CHUNK_SIDE = 16;

function patternTexture(palette) {
  const canvas = new OffscreenCanvas(TERRAINS * 8, 8);
  const context = canvas.getContext('2d');
  for (let x = 0; x < canvas.width; x++) {
    const { pattern, foreground, background } = palette.get(x >> 3);
    for (let y = 0; y < 8; y++) {
      context.fillStyle = getPatternCell(pattern, x % 8, y) ? foreground : background;
      context.fillRect(x, y, 1, 1);
    }
  }
  return Object.assign(new THREE.CanvasTexture(canvas), {
    flipY: false,
    colorSpace: THREE.SRGBColorSpace,
    magFilter: THREE.NearestFilter,
    minFilter: THREE.NearestFilter,
    generateMipmaps: false,
  });
}

/** Static meshes that three.js culls, with its cheapest lit material: no shadows, IDs or smoothing. */
export function prepare(world) {
  const map = new TileMap(world);
  const renderer = new THREE.WebGLRenderer({ alpha: true, powerPreference: 'high-performance' });
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(VIEW.width, VIEW.height);
  mount(renderer.domElement);

  const scene = new THREE.Scene();
  const sun = new THREE.DirectionalLight('white', 1.6);
  sun.position.set(-0.5, 1, 0.3);
  scene.add(sun, new THREE.AmbientLight('white', 1.7));
  const material = new THREE.MeshLambertMaterial({ map: patternTexture(map.palette) });
  for (let top = 0; top < map.height; top += CHUNK_SIDE) {
    for (let left = 0; left < map.width; left += CHUNK_SIDE) {
      const geometry = landGeometry(map, left, top, CHUNK_SIDE);
      geometry.computeVertexNormals();
      geometry.computeBoundingSphere();
      scene.add(new THREE.Mesh(geometry, material));
    }
  }
  scene.updateMatrixWorld();
  scene.matrixWorldAutoUpdate = false;

  const gl = renderer.getContext();
  return {
    shown(projection, camera) {
      renderer.render(scene, cameraLike(map, projection, camera));
      // `finish` does not wait in a browser, but reading a pixel does.
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    },
  };
}
