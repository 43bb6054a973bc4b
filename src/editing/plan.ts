import type { TileEdge } from '../model/barriers.js';
import { runNow, type Work } from '../model/slices.js';
import type { TileMap } from '../model/tile-map.js';
import { Tiles } from './tiles.js';

/** What an operation would change, worked out from the map as it is now. */
export interface Plan {
  readonly label: string;
  readonly tiles: Tiles;
  readonly edges: readonly TileEdge[];
  /** Makes the change as one undo step, or as a part of the edit that it is called in. */
  apply(): void;
  /** @internal The same change, unrecorded, as work that can pause. Only where it may take long. */
  steps?(): Work<void>;
}

export function makePlan(
  map: TileMap,
  label: string,
  { tiles = new Tiles(), edges = [] }: Partial<Pick<Plan, 'tiles' | 'edges'>>,
  change: () => void,
): Plan {
  return { label, tiles, edges, apply: () => map.edit(label, change) };
}

export function makeLongPlan(
  map: TileMap,
  label: string,
  reach: Partial<Pick<Plan, 'tiles' | 'edges'>>,
  steps: () => Work<void>,
): Plan {
  return { ...makePlan(map, label, reach, () => runNow(steps())), steps };
}

/** The part of a map that a tool works on. */
export type Editable = 'terrain' | 'heights' | 'size' | 'barriers' | 'bridges' | 'entities';

/** Why a part of this map cannot be edited, in words fit to show, or `null` when it can. */
export function whyNotEditable(map: TileMap, part: Editable): string | null {
  if (part === 'entities' || part === 'barriers') return null;
  if (part === 'bridges') {
    return map.grid.isStaggered
      ? 'Drawing bridges needs square tiles, and these are staggered.'
      : null;
  }
  if (!map.terrain.length) return `A Tiled map is flat art: its ${part} cannot be changed here.`;
  const isBars = 'source' in map && part !== 'terrain';
  return isBars ? 'These heights come from a data layer. Edit its source map instead.' : null;
}

export function checkEditable(map: TileMap, part: Editable): void {
  const reason = whyNotEditable(map, part);
  if (reason) throw new TypeError(reason);
}
