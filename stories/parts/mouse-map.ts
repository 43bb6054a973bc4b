// Classic games picked tiles with a hand-drawn "mouse map" for each slope. These are read from the
// ID buffer instead: one `pick` for each pixel.
import { renderMap, type Point, type TileHit, type TileMap } from '../../components/index.js';
import type { IsoMap } from './maps.js';

export const MOUSE_MAP_SIZE = 64;

/** What a pixel of a mouse map can name, as red, green and blue. */
export const REGIONS = {
  'North facet': [116, 196, 118],
  'East facet': [66, 146, 198],
  'South facet': [247, 205, 92],
  'West facet': [232, 122, 100],
  Cliff: [122, 98, 128],
};

/** The triangle of its tile that a hit is on, or its cliff. */
export function regionOf({ x, y, face, point }: TileHit): keyof typeof REGIONS {
  if (face === 'cliff') return 'Cliff';
  const [east, south] = [point.x - x, point.y - y];
  if (Math.abs(east) > Math.abs(south)) return east > 0 ? 'East facet' : 'West facet';
  return south > 0 ? 'South facet' : 'North facet';
}

/** Paints which pixels round a tile pick it, from the angle that `view` has now. */
export function paintMouseMap(canvas: HTMLCanvasElement, view: IsoMap, map: TileMap, tile: Point) {
  const size = MOUSE_MAP_SIZE;
  const { projection, pickMode, camera } = view;
  const picture = renderMap(map, {
    width: size,
    height: size,
    projection,
    pickMode,
    camera: { ...camera, x: tile.x, y: tile.y, zoom: 0.85 },
  });
  const image = new ImageData(size, size);
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const hit = picture.pick(x + 0.5, y + 0.5);
      if (hit?.x !== tile.x || hit.y !== tile.y) continue;
      const at = (y * size + x) * 4;
      image.data.set(REGIONS[regionOf(hit)], at);
      image.data[at + 3] = 255;
    }
  }
  canvas.getContext('2d')!.putImageData(image, 0, 0);
}
