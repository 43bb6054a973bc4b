import { checkValue, copyValues } from './area.js';
import type { MapChange } from './changes.js';
import { check } from './check.js';
import { makeScale, type ColorScale, type ScaleOptions } from './color-scale.js';
import { MAX_SIDE, type Point } from './grid.js';
import type { Listeners } from './listeners.js';
import { haveSameFields } from './same-fields.js';
import type { TileMap } from './tile-map.js';

/** A number for each tile. Ask for it afresh after a `layer`, `scale` or `resize` change. */
export interface DataLayer {
  readonly name: string;
  /** In index order, with `NaN` for none. For reading in bulk: write through `map.data`. */
  readonly values: Float64Array;
  readonly scale: ColorScale;
}

/** One tile's value. `null` or `NaN` is none. */
export interface TileValue extends Point {
  value: number | null;
}

/** A value for every tile, in index order or as rows from the north; or those of some tiles. */
export type LayerValues =
  ArrayLike<number | null> | readonly (number | null)[][] | readonly TileValue[];

/** The named number layers of a map. */
export class DataLayers implements Iterable<DataLayer> {
  /** @internal */
  readonly layers = new Map<string, DataLayer>();

  constructor(
    private readonly map: TileMap,
    private readonly listeners: Listeners<MapChange>,
  ) {}

  get size(): number {
    return this.layers.size;
  }

  [Symbol.iterator](): IterableIterator<DataLayer> {
    return this.layers.values();
  }

  get(name: string): DataLayer | null {
    return this.layers.get(name) ?? null;
  }

  /** Makes a layer, or replaces all its values. It keeps the scale that it has unless given one. */
  set(name: string, given: LayerValues = [], scale?: ScaleOptions): DataLayer {
    check(typeof name === 'string' && name !== '', 'a name for the layer', name);
    const from = this.get(name);
    const values = this.read(given);
    const to = { name, values, scale: (!scale && from?.scale) || makeScale(scale ?? {}, values) };
    this.layers.set(name, to);
    this.listeners.notify({ type: 'layer', name, from, to });
    return to;
  }

  /** Returns whether there was such a layer. */
  remove(name: string): boolean {
    const from = this.get(name);
    if (this.layers.delete(name)) this.listeners.notify({ type: 'layer', name, from, to: null });
    return !!from;
  }

  /** Gives a layer a new scale. What is left out takes its default, or fits the values as they are. */
  setScale(name: string, scale: ScaleOptions = {}): void {
    const { values, scale: from } = this.existing(name);
    const to = makeScale(scale, values);
    if (haveSameFields(from, to)) return;
    this.layers.set(name, { name, values, scale: to });
    this.listeners.notify({ type: 'scale', name, from, to });
  }

  /** `NaN` where there is no value, and off the map. */
  valueAt(name: string, x: number, y: number): number {
    return this.existing(name).values[this.map.grid.indexOf(x, y)] ?? NaN;
  }

  setValue(name: string, x: number, y: number, value: number | null): void {
    const { values } = this.existing(name);
    const to = value ?? NaN;
    checkValue('value', to);
    const index = this.map.indexOf(x, y);
    const from = values[index];
    if (Object.is(from, to)) return;
    values[index] = to;
    this.listeners.notify({ type: 'value', name, x, y, from, to });
  }

  /** Sets the values of some tiles. Throws, changing nothing, when one is not valid. */
  update(name: string, rows: readonly TileValue[]): void {
    for (const row of rows) this.checkRow(row);
    for (const { x, y, value } of rows) this.setValue(name, x, y, value);
  }

  /** @internal */
  existing(name: string): DataLayer {
    const layer = this.layers.get(name);
    if (!layer) check(false, `the name of a data layer (${[...this.layers.keys()]})`, name);
    return layer!;
  }

  private checkRow(row: TileValue): number {
    if (!('value' in row)) check(false, 'a row as {x, y, value}', row);
    checkValue('value', row.value ?? NaN);
    return this.map.indexOf(row.x, row.y);
  }

  private read(given: LayerValues): Float64Array {
    const { width, height } = this.map;
    const count = width * height;
    check(count <= MAX_SIDE ** 2, `a map of at most ${MAX_SIDE ** 2} tiles for a layer`, count);
    if (Array.isArray(given)) {
      const [first] = given;
      if (!given.length || (typeof first === 'object' && first && !Array.isArray(first))) {
        const values = new Float64Array(count).fill(NaN);
        for (const row of given) values[this.checkRow(row)] = row.value ?? NaN;
        return values;
      }
      const isGrid = Array.isArray(first);
      for (const row of isGrid ? given : []) {
        check(row?.length === width, `rows of ${width} values`, row?.length);
      }
      const cells = isGrid ? given.flatMap((row) => [...row]) : given;
      given = Array.from(cells, (value) => value ?? NaN);
    }
    return copyValues('value', given as ArrayLike<number>, count) as Float64Array;
  }
}
