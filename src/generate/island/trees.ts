import { mixColors, type Rgb } from '../../color/rgb.js';
import type { Bitmap } from '../../model/bitmap.js';
import { clamp, hash } from '../../model/math.js';
import { Terrain } from '../../model/natural-terrains.js';
import type { Palette } from '../../model/palette.js';

const WIDTH = 96;
const HEIGHT = 144;
/** Where the trunk meets the ground. */
const FOOT = 138;
const BARK = [0x3d2c20, 0x7a5a3c];

/** How lit a pixel of foliage is, from 0 to 1, or null where there is none. */
type Foliage = (x: number, y: number) => number | null;

/** Round clumps of leaves, those in front first: x, y and radius. */
const CLUMPS = [
  [36, 46, 22],
  [60, 84, 23],
  [30, 84, 23],
  [63, 54, 21],
  [20, 66, 17],
  [76, 72, 17],
  [50, 36, 20],
  [48, 72, 30],
];

const broadleaf: Foliage = (x, y) => {
  for (const [clumpX, clumpY, radius] of CLUMPS) {
    const east = (x - clumpX) / radius;
    const down = (y - clumpY) / radius;
    const lobes = 0.05 * Math.sin(Math.atan2(down, east) * 9 + clumpX);
    if (Math.hypot(east, down) < 1 + lobes)
      return 0.95 - east * 0.17 - down * 0.24 - x / 260 - y / 280;
  }
  return null;
};

const conifer: Foliage = (x, y) => {
  for (let tier = 0; tier < 5; tier++) {
    const down = (y - tier * 17 - 2) / (30 + tier * 6);
    const east = (x - WIDTH / 2) / (17 + tier * 7);
    const hem = 1 - 0.16 * east * east - 0.07 * Math.abs(Math.sin(east * 8));
    if (Math.abs(east) < down && down < hem)
      return 0.02 + down * 0.55 - (east / down) * 0.3 + (tier ? 0 : 0.15);
  }
  return null;
};

function drawTree(foliage: Foliage, shade: Rgb, light: Rgb): Bitmap {
  const data = new Uint8Array(WIDTH * HEIGHT * 4);
  for (let y = 0, at = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++, at += 4) {
      const leaf = foliage(x, y);
      const acrossTrunk = (x - WIDTH / 2) / (4.5 + Math.max(y - FOOT + 6, 0) * 0.3);
      const isTrunk = y > 90 && y < FOOT + 2 - 2 * acrossTrunk ** 2 && Math.abs(acrossTrunk) < 1;
      if (leaf === null && !isTrunk) continue;
      const color =
        leaf === null
          ? mixColors(BARK[0], BARK[1], clamp((0.4 - acrossTrunk / 2) * ((y - 104) / 20), 0, 1))
          : mixColors(
              shade,
              light,
              clamp(Math.round(leaf * 6 + hash(x >> 2, y >> 2) * 0.7 - 0.35) / 6, 0, 1),
            );
      data.set([color >> 16, color >> 8, color, 255], at);
    }
  }
  return { width: WIDTH, height: HEIGHT, data };
}

let trees: [terrain: number, image: Bitmap, width: number][] | undefined;

/** Gives the default table's wooded terrains their trees. */
export function plantTrees(palette: Palette): void {
  trees ??= [
    [Terrain.woodland, drawTree(broadleaf, 0x2c6338, 0xb4d466), 0.85],
    [Terrain.forest, drawTree(broadleaf, 0x18462f, 0x82bb56), 1.2],
    [Terrain.conifers, drawTree(conifer, 0x10382f, 0x62a268), 1.1],
  ];
  for (const [terrain, image, width] of trees) {
    palette.set(terrain, { sprite: { image, width, anchor: [0.5, FOOT / HEIGHT], scatter: 1 } });
  }
  palette.markSaved();
}
