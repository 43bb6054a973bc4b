import type { Stage } from '../../src/engine/stage.js';
import { endsOfEdge, groundAtEdge } from '../../src/model/barrier-ground.js';
import type { TileEdge } from '../../src/model/barriers.js';
import type { Point } from '../../src/model/grid.js';

/** Shown in place of a taller barrier, or an endless one, in tile edges. */
const TALLEST = 6;

/** An SVG path through some points. */
export const pathOf = (points: Point[]): string =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;

/** An SVG path of an upright panel on each edge, as high as its barrier or else `metres`. */
export function drapeEdges(
  { map, view }: Stage,
  edges: readonly TileEdge[],
  metres: number,
): string {
  const panels = edges.map((place) => {
    const { x, y, edge } = map!.barriers.keptAs(place);
    const ends = endsOfEdge(map!, place) ?? [
      { x: x - 0.5, y: y - 0.5 },
      edge === 'west' ? { x: x - 0.5, y: y + 0.5 } : { x: x + 0.5, y: y - 0.5 },
    ];
    const ground = groundAtEdge(map!, place).map((z) => (Number.isNaN(z) ? view.settings.z : z));
    const height = Math.min(map!.barrierAt(place)?.height ?? metres, TALLEST * map!.tileSize);
    const shown = (up: number) => ends.map((end, i) => view.project({ ...end, z: ground[i] + up }));
    return `${pathOf([...shown(0), ...shown(height).reverse()])}Z`;
  });
  return panels.join('');
}
