import { parseColor, type Sprite } from '../../components/index.js';

/** A ball, or a rounded cone from one ball to another. The ground is at (0, 0), and y is up. */
export type Lump =
  | [color: string, x: number, y: number, radius: number]
  | [color: string, x: number, y: number, radius: number, x2: number, y2: number, radius2: number];

const OUTLINE = { width: 1.6, brightness: 0.4 };

/** Where a point is from the nearest part of a lump's axis, and the lump's radius there. */
function locate([, x, y, radius, x2 = x, y2 = y, radius2 = radius]: Lump, px: number, py: number) {
  const [dx, dy] = [x2 - x, y2 - y];
  const reach = ((px - x) * dx + (py - y) * dy) / (dx * dx + dy * dy || 1);
  const along = Math.min(Math.max(reach, 0), 1);
  return [px - x - dx * along, py - y - dy * along, radius + (radius2 - radius) * along];
}

function boundsOf(lumps: Lump[]) {
  const balls = lumps.flatMap(([, x, y, radius, x2 = x, y2 = y, radius2 = radius]) => [
    [x, y, radius],
    [x2, y2, radius2],
  ]);
  const furthest = (axis: number, sign: number) =>
    Math.ceil(Math.max(...balls.map((ball) => sign * ball[axis] + ball[2])) + OUTLINE.width + 1);
  return {
    left: furthest(0, -1),
    right: furthest(0, 1),
    down: furthest(1, -1),
    up: furthest(1, 1),
  };
}

/** Models a sprite from lumps, the back ones first, lit from the top left. 64 units make a tile. */
export function model(lumps: Lump[], { scale = 1, isMirrored = false } = {}): Sprite {
  const { left, right, down, up } = boundsOf(lumps);
  const [width, height] = [left + right, up + down];
  const [foot, way] = isMirrored ? [right, -1] : [left, 1];
  const colors = lumps.map(([color]) => parseColor(color));
  const data = new Uint8ClampedArray(width * height * 4);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const x = ((pixel % width) + 0.5 - foot) * way;
    const y = up - Math.floor(pixel / width) - 0.5;
    let [rgb, brightness, nearest] = [0, 0, Infinity];
    lumps.forEach((lump, index) => {
      const [east, north, radius] = locate(lump, x, y);
      const outside = Math.sqrt(east * east + north * north) - radius;
      if (outside > 0 && outside > nearest) return;
      nearest = Math.min(outside, nearest);
      rgb = colors[index];
      brightness =
        outside > 0 ? OUTLINE.brightness : 0.96 + (0.17 * north - 0.07 * east * way) / radius;
    });
    const channels = [rgb >> 16, (rgb >> 8) & 255, rgb & 255].map((value) => value * brightness);
    data.set([...channels, (OUTLINE.width + 0.5 - nearest) * 255], pixel * 4);
  }
  return {
    image: { width, height, data },
    width: (width * scale) / 64,
    anchor: [foot / width, up / height],
  };
}
