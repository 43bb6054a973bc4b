import type { Position } from '../model/entity.js';
import type { Fog } from '../model/fog.js';
import type { Bounds, Point } from '../model/grid.js';
import type { Id } from '../model/id-collection.js';
import { Listeners } from '../model/listeners.js';

/** A set of tiles that is tinted and outlined, or a line that is drawn along the ground. */
export interface Mark {
  readonly kind: 'area' | 'path';
  readonly tiles: readonly Position[];
  /** Any opaque CSS colour. */
  readonly color: string;
  /** From 0 to 1: how strongly an area is tinted. */
  readonly fill: number;
  /** Whether an area's border is drawn. */
  readonly outline: boolean;
}

/** Tiles that can be asked about without being listed. */
export interface Selection {
  readonly bounds: Bounds | null;
  has(x: number, y: number): boolean;
}

export interface OverlayValues {
  /** By name, in the order that they are drawn. */
  readonly marks: ReadonlyMap<string, Mark>;
  readonly fog: Fog | null;
  /** The tile or entity that barriers are lowered to show. */
  readonly cutaway: Point | Id | null;
  /** Whether invisible barriers are drawn and picked, as they are while editing. */
  readonly showsInvisible: boolean;
  /** The names of the data layers that colour the tiles and that raise them into bars. */
  readonly colorBy?: string;
  readonly heightBy?: string;
  readonly selection?: Selection;
}

/** What one view shows on a map without changing it. Two views of a map each have their own. */
export class Overlays {
  values: OverlayValues = { marks: new Map(), fog: null, cutaway: null, showsInvisible: false };
  private readonly listeners = new Listeners<OverlayValues>();

  set(changes: Partial<OverlayValues>): void {
    const before = this.values;
    this.values = { ...before, ...changes };
    this.listeners.notify(before);
  }

  /** Shows a mark under a name, in place of any that has it. One with no tiles takes that away. */
  mark(name: string, mark: Mark): void {
    const marks = new Map(this.values.marks);
    if (mark.tiles.length > 0) marks.set(name, mark);
    else if (!marks.delete(name)) return;
    this.set({ marks });
  }

  /** Calls `listener` with the old values after each change. Returns the function that stops it. */
  subscribe(listener: (before: OverlayValues) => void): () => void {
    return this.listeners.add(listener);
  }
}
