import { readBounds } from '../../model/bounds.js';
import { clampTo, type Point } from '../../model/grid.js';
import { clamp, lerp } from '../../model/math.js';
import type { TiledGrid } from '../../model/tiled/grid.js';
import type { TiledObject } from '../../model/tiled/types.js';

const STEPS_A_CORNER = 8;

/** A shape's outline from its own (x, y). An ellipse or capsule is a box with round corners. */
function outlineOf({ shape, width, height, points }: TiledObject): readonly Point[] {
  if (points) return points;
  const round = shape === 'capsule' ? Math.min(width, height) / 2 : 0;
  const [across, down] = shape === 'ellipse' ? [width / 2, height / 2] : [round, round];
  return Array.from({ length: 4 * (STEPS_A_CORNER + 1) }, (_, step) => {
    const corner = Math.floor(step / (STEPS_A_CORNER + 1));
    const angle = ((step - corner) / STEPS_A_CORNER) * (Math.PI / 2);
    return {
      x: (corner % 3 ? across : width - across) + across * Math.cos(angle),
      y: (corner < 2 ? height - down : down) + down * Math.sin(angle),
    };
  });
}

function holds(outline: Point[], { x, y }: Point): boolean {
  const crossings = outline.filter((from, index) => {
    const to = outline.at(index - 1)!;
    return (
      from.y > y !== to.y > y && x < from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y)
    );
  });
  return crossings.length % 2 === 1;
}

/** The cells that a line passes over, by samples much closer than a cell. */
function* cellsAlong(grid: TiledGrid, line: Point[]): Generator<Point> {
  const { tileWidth, tileHeight } = grid.layout;
  for (const [index, to] of line.entries()) {
    const from = line[Math.max(index - 1, 0)];
    const cells = Math.hypot((to.x - from.x) / tileWidth, (to.y - from.y) / tileHeight);
    const samples = clamp(Math.ceil(8 * cells), 1, 16 * (grid.width + grid.height));
    for (let sample = 0; sample <= samples; sample++) {
      const share = sample / samples;
      yield grid.cellAtPixel({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) });
    }
  }
}

/** The cells whose centres a shape holds, that a line crosses, or in which a point or tile stands. */
export function* cellsUnder(grid: TiledGrid, object: TiledObject): Generator<Point> {
  const anchor = grid.objectToPixel(object);
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((object.rotation * Math.PI) / 180));
  const turned = (x: number, y: number) => ({
    x: anchor.x + x * cos - y * sin,
    y: anchor.y + x * sin + y * cos,
  });
  if (object.shape === 'tile') {
    const { orientation, tileHeight } = grid.layout;
    const middle = orientation === 'isometric' ? 0 : object.width / 2;
    return yield grid.cellAtPixel(turned(middle, -Math.min(tileHeight, object.height) / 2));
  }
  const outline = outlineOf(object).map(({ x, y }) => {
    const pixel = grid.objectToPixel({ x: object.x + x, y: object.y + y });
    return turned(pixel.x - anchor.x, pixel.y - anchor.y);
  });
  const isPoint = !object.points && !object.width && !object.height;
  if (isPoint || object.shape === 'polyline' || outline.length < 3)
    return yield* cellsAlong(grid, outline);

  const near = readBounds(outline.map((pixel) => clampTo(grid.bounds, grid.cellAtPixel(pixel))));
  for (let y = near.minY - 1; y <= near.maxY + 1; y++) {
    for (let x = near.minX - 1; x <= near.maxX + 1; x++) {
      if (holds(outline, grid.toPixel({ x, y }))) yield { x, y };
    }
  }
}
