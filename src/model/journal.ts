import { makeValues, squeeze, type AreaChange } from './area.js';
import type { EditChange } from './changes.js';
import { haveSameFields } from './same-fields.js';

type TileChange = EditChange & { type: 'terrain' | 'elevation' | 'value'; name?: string };
type TableChange = EditChange & { type: 'entry' | 'details'; index?: number };

/** A record of one tile takes some 80 bytes until it is packed, and from 2 to 28 afterwards. */
const MOST_LOOSE = 1 << 16;

/** Makes one record of changes to one field, with each tile's first `from` and its last `to`. */
function pack(changes: TileChange[]): AreaChange | undefined {
  const { type: field, name } = changes[0];
  const from = makeValues(field, changes.length);
  const to = from.slice();
  const runs: number[] = [];
  let count = 0;
  changes.sort((one, other) => one.y - other.y || one.x - other.x);
  for (let at = 0; at < changes.length; at++) {
    const { x, y } = changes[at];
    from[count] = changes[at].from;
    while (changes[at + 1]?.x === x && changes[at + 1].y === y) at++;
    to[count] = changes[at].to;
    if (Object.is(from[count], to[count])) continue;
    const last = runs.length - 1;
    if (count++ && runs[last - 1] === y && runs[last - 2] + runs[last] === x) runs[last]++;
    else runs.push(x, y, 1);
  }
  if (!count) return;
  const values = { from: squeeze(from.slice(0, count)), to: squeeze(to.slice(0, count)) };
  return { type: 'area', field, name, runs: new Int32Array(runs), ...values } as AreaChange;
}

/** The changes of one edit, with those to single tiles packed into areas. */
export class Journal {
  private readonly packed: EditChange[] = [];
  private loose: TileChange[] = [];

  get isEmpty(): boolean {
    return this.packed.length + this.loose.length === 0;
  }

  /** In an order that gives the same result as the order in which they were made. */
  get changes(): EditChange[] {
    this.flush();
    return this.packed;
  }

  add(change: EditChange): void {
    const { type } = change;
    if (type === 'terrain' || type === 'elevation' || type === 'value') {
      if (this.loose.push(change) >= MOST_LOOSE) this.flush();
      return;
    }
    // Only these can touch the same values as a change to a tile.
    if (type === 'area' || type === 'layer' || type === 'resize') this.flush();
    if (type === 'entry' || type === 'details') this.addToTable(change);
    else this.packed.push(change);
  }

  append({ packed, loose }: Journal): void {
    for (const change of [...packed, ...loose]) this.add(change);
  }

  /** A drag or a run of typing in one part of the table is one record, or none if it ends as it began. */
  private addToTable(change: TableChange): void {
    const last = this.packed.at(-1) as TableChange | undefined;
    const goesOn = last?.type === change.type && last.index === change.index;
    const { from } = goesOn ? last : change;
    if (goesOn) this.packed.pop();
    if (!haveSameFields(from, change.to)) this.packed.push({ ...change, from } as EditChange);
  }

  private flush(): void {
    while (this.loose.length) {
      const { type, name } = this.loose[0];
      const isLike = (change: TileChange) => change.type === type && change.name === name;
      const area = pack(this.loose.filter(isLike));
      if (area) this.packed.push(area);
      this.loose = this.loose.filter((change) => !isLike(change));
    }
  }
}
