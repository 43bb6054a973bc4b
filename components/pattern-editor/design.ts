import { History } from '../../src/model/history.js';
import { Palette } from '../../src/model/palette.js';
import { PATTERN_SIDE, patternCells } from '../../src/model/pattern.js';
import { haveSameFields } from '../../src/model/same-fields.js';
import type { Look } from '../../src/model/terrain-entry.js';
import { TileMap } from '../../src/model/tile-map.js';
import type { Undoable } from '../shared/undo.js';

export const BLANK: Look = {
  pattern: '0000000000000000',
  foreground: '#000000',
  background: '#ffffff',
};

/** Who made a change: the page, or the user, who may go on (`input`) or be done (`change`). */
export type Cause = 'page' | 'input' | 'change';

/** The pattern and colours being edited, with their undo history. */
export class Design implements Undoable {
  look = BLANK;

  /** The look at the last `change`. */
  private finished = BLANK;
  private readonly history = new History<Look>((look) => this.become(look), {
    isSame: haveSameFields,
  });

  constructor(private readonly onChange: (cause: Cause) => void) {}

  get canUndo(): boolean {
    return !!this.history.nextUndo;
  }

  get canRedo(): boolean {
    return !!this.history.nextRedo;
  }

  /** A change by the page. Returns whether anything differs, in which case the history is gone. */
  load(changes: Partial<Look>): boolean {
    const look = { ...this.look, ...changes };
    if (haveSameFields(look, this.look)) return false;
    this.look = this.finished = look;
    this.history.clear();
    this.onChange('page');
    return true;
  }

  /** A part of the user's change. All parts until `finish` are one undo step. */
  adjust(changes: Partial<Look>): void {
    const to = { ...this.look, ...changes };
    this.history.record({ from: this.look, to, mergeKey: 'gesture' });
    this.become(to);
  }

  finish(): void {
    this.history.endMerge();
    if (haveSameFields(this.finished, this.look)) return;
    this.finished = this.look;
    this.onChange('change');
  }

  /** A whole change by the user. */
  edit(changes: Partial<Look>): void {
    this.finish();
    this.adjust(changes);
    this.finish();
  }

  undo(): void {
    this.history.undo();
    this.finish();
  }

  redo(): void {
    this.history.redo();
    this.finish();
  }

  private become(look: Look): void {
    if (haveSameFields(look, this.look)) return;
    this.look = look;
    this.onChange('input');
  }
}

/** A map with a tile for each cell: terrain 0 is the background, and 1 the foreground. */
export const makeCellMap = (): TileMap =>
  new TileMap({ width: PATTERN_SIDE, height: PATTERN_SIDE, palette: new Palette({}) });

export function showOnCellMap(map: TileMap, { pattern, foreground, background }: Look): void {
  map.palette.set(0, { background });
  map.palette.set(1, { background: foreground });
  patternCells(pattern).forEach((cell, index) =>
    map.setTerrain(index % PATTERN_SIDE, Math.floor(index / PATTERN_SIDE), cell),
  );
}
