// Keeps copies of a map in step, by patches.
import { fromPatch, toPatch, type Patch } from '../formats/map-file/patch-json.js';
import { applyChange, type EditChange } from '../model/changes.js';
import { check } from '../model/check.js';
import type { Bounds } from '../model/grid.js';
import { Journal } from '../model/journal.js';
import type { TileMap } from '../model/tile-map.js';
import { changedArea } from './changed-area.js';
import './resize.js';

export interface EditEvent {
  readonly action: 'edit' | 'undo' | 'redo' | 'patch';
  readonly label: string;
  /** The rectangle round what changed. It is the whole map for a change to its table or size. */
  readonly area: Bounds | null;
  /** Plain JSON for `applyPatch`. It is made when it is first read. */
  readonly patch: Patch;
}

export interface WatchOptions {
  /** Whether to hear of `applyPatch` too. Do not send those on to where they came from. */
  patches?: boolean;
}

/** A table and a layer go on changing, and the patch must have them as they are now. */
function asItIsNow(change: EditChange): EditChange {
  if (change.type === 'palette') return { ...change, to: change.to.clone() };
  if (change.type !== 'layer' || !change.to) return change;
  return { ...change, to: { ...change.to, values: change.to.values.slice() } };
}

/** Calls `listener` after each edit, undo and redo. Returns the function that stops it. */
export function watchEdits(
  map: TileMap,
  listener: (event: EditEvent) => void,
  { patches = false }: WatchOptions = {},
): () => void {
  return map.history.subscribe(({ action, label, changes }) => {
    if (action === 'saved' || (action === 'patch' && !patches)) return;
    const { width, height } = changes.find((change) => change.type === 'resize')?.from ?? map;
    const frozen = changes.map(asItIsNow);
    let patch: Patch | undefined;
    listener({
      action,
      label,
      area: changedArea(map, changes),
      get patch() {
        return (patch ??= toPatch({ label, width, height, changes: frozen }));
      },
    });
  });
}

/**
 * Makes the changes of a patch from another copy of the map, or throws and makes none. It is no undo
 * step here: each copy undoes its own edits.
 */
export function applyPatch(map: TileMap, patch: Patch): void {
  const { history } = map;
  history.checkIdle();
  const { label, width, height, changes } = fromPatch(patch);
  // An open edit is lifted and put back on top, since the other copy will get it after this.
  const { stroke, recorder } = history;
  const lifted = stroke && recorder.revert(stroke.journal.changes).changes;
  const journal = new Journal();
  const isResized = () => journal.changes.some(({ type }) => type === 'resize');
  try {
    const size = `${width} by ${height}`;
    const isOurs = width === map.width && height === map.height;
    check(isOurs, `a patch for a map of ${map.width} by ${map.height}`, size);
    recorder.record(journal, () => changes.forEach((change) => applyChange(map, change)));
  } finally {
    if (stroke) stroke.journal = recorder.revert(isResized() ? [] : lifted!);
  }
  if (!journal.changes.length) return;
  // The steps here name tiles by where they were.
  if (isResized()) history.clear();
  history.patches++;
  history.announce('patch', label, journal.changes);
}
