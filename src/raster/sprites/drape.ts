import type { View } from '../../camera/view.js';
import type { Bitmap } from '../../model/bitmap.js';
import type { TileMap } from '../../model/tile-map.js';
import { tonedArt } from '../blend.js';
import type { Buffers } from '../buffers.js';
import { Slice } from '../ground/slice.js';
import { FACE_SHIFT, FACE_TOP, TERRAIN_SHIFT } from '../look.js';
import { Reductions, type Stamp } from './reductions.js';

/** Lays each terrain's image on the tops of its tiles, in the light that the ground already has. */
export function drape(
  map: TileMap,
  textures: (Bitmap | null)[],
  target: Buffers,
  view: View,
): void {
  const slice = new Slice(map, view, target);
  const { looks, depths, width, height } = target;
  const { convergence, perTileAway } = view;
  let stamp!: Stamp;
  let stampKey = -1;
  for (let column = 0, at = 0; column < width; column++) {
    slice.start(column);
    const { x0, y0, dx, dy } = slice;
    for (const end = at + height; at < end; at++) {
      const look = looks[at];
      const terrain = (look >> TERRAIN_SHIFT) & 255;
      const image = textures[terrain];
      if (!image || look >>> FACE_SHIFT !== FACE_TOP) continue;
      const depth = depths[at];
      // No more texels than the pixels that a tile has in its short direction, or they would shimmer.
      const tilePixels = perTileAway / (1 + depth * convergence) ** 1.5;
      const sideBits = 31 - Math.clz32(Math.min(tilePixels * 1.45, 4096) | 1);
      if (terrain * 32 + sideBits !== stampKey) {
        stampKey = terrain * 32 + sideBits;
        stamp = Reductions.of(image).within(1 << sideBits, 1 << sideBits);
        target.beginArt();
      }
      const x = x0 + dx * depth;
      const y = y0 + dy * depth;
      const u = ((x - Math.floor(x)) * stamp.width) | 0;
      const v = ((y - Math.floor(y)) * stamp.height) | 0;
      target.art[at] = tonedArt(stamp.pixels[u * stamp.height + v], look & 255);
    }
  }
}
