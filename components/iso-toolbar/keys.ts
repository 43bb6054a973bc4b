import { Tiles, tilesOf } from '../../src/editing/tiles.js';
import { isShortcut } from '../../src/input/keyboard.js';
import { clamp } from '../../src/model/math.js';
import type { IsoMap } from '../iso-map/iso-map.js';
import type { TileEvent } from '../shared/stage-controller.js';
import { letterOf, listenForUndoKeys } from '../shared/undo.js';
import type { Pointer } from './pointer.js';
import type { Preview } from './preview.js';
import { LARGEST_BRUSH } from './settings.js';
import type { Spot } from './tool.js';
import { TOOL_NAMES, TOOLS } from './tools.js';
import { WORDS } from './words.js';
import type { Workbench } from './workbench.js';

/** Does what a key asks of the tools. Returns whether it asked anything. */
function command(bench: Workbench, event: KeyboardEvent): boolean {
  const { key } = event;
  const letter = letterOf(event).toLowerCase();
  const { settings, selection } = bench;
  const named = TOOL_NAMES.find((name) => TOOLS[name].key === letter);
  if (key === '[' || key === ']') {
    if (event.metaKey) return false;
    settings.size = clamp(settings.size + (key === '[' ? -1 : 1), 1, LARGEST_BRUSH);
    bench.changed();
  } else if (event.altKey) return false;
  else if (isShortcut(event)) {
    if (event.shiftKey) return false;
    if (letter === 'c' && selection.size) bench.copy();
    else if (letter === 'v') bench.choose('paste');
    else if (letter === 'a' && !bench.whyNot('select')) {
      bench.choose('select');
      bench.select(tilesOf(bench.map!, bench.map!.grid.bounds));
    } else return false;
  } else if (key === 'Escape') {
    if (bench.interrupt()) return true;
    if (!selection.size) return false;
    bench.select(new Tiles());
  } else if ((key === 'Delete' || key === 'Backspace') && selection.size) bench.clear();
  else if (named) bench.choose(named);
  else return false;
  return true;
}

/** The shortcuts that work while the map or one of the toolbar's buttons has the focus. */
export function runShortcut(bench: Workbench, event: KeyboardEvent): void {
  if (!event.defaultPrevented && command(bench, event)) event.preventDefault();
}

/** Works the tools with the map's key cursor, and lends the pointer to the camera for Space. */
export function listenForToolKeys(
  bench: Workbench,
  element: IsoMap,
  { pointer, preview }: { pointer: Pointer; preview: Preview },
  signal: AbortSignal,
): void {
  const viewport = element.engine.stage.viewport.element;
  const options = { capture: true, signal };
  /** A press that only brings up the cursor must change nothing. */
  let wasAimed = false;

  const pan = (isPanning: boolean) => {
    pointer.isPanning = isPanning;
    pointer.aim();
  };
  const pressKey = (event: KeyboardEvent) => {
    if (event.composedPath()[0] !== viewport || event.defaultPrevented) return;
    wasAimed = !!preview.aim;
    if (event.key === ' ' && pointer.screen && bench.tool.gesture) event.preventDefault();
    else runShortcut(bench, event);
  };
  listenForUndoKeys(viewport, bench, () => true, signal);
  element.addEventListener('keydown', pressKey, options);
  // The focus may still be on the tool's button when Space goes down.
  addEventListener('keydown', ({ key }) => key === ' ' && pan(true), options);
  addEventListener('keyup', ({ key }) => key === ' ' && pan(false), options);
  addEventListener('blur', () => pan(false), { signal });
  const leave = () => {
    if (pointer.screen) return;
    if (bench.action) bench.interrupt();
    preview.aimAt(null);
  };
  viewport.addEventListener('blur', leave, options);

  const onTile = (type: 'tile-hover' | 'tile-leave' | 'tile-click', use: (at: Spot) => void) => {
    const listener = ({ target, detail }: TileEvent) => {
      if (target !== element || !(detail.originalEvent instanceof KeyboardEvent)) return;
      const { x, y } = detail;
      use({ x, y, point: { x, y }, hit: detail });
    };
    element.addEventListener(type, listener, { signal });
  };
  onTile('tile-leave', () => preview.aimAt(null));
  onTile('tile-hover', (spot) => {
    pointer.screen = null;
    bench.action?.moveTo(spot);
    preview.aimAt(spot);
  });
  onTile('tile-click', (spot) => {
    const started = bench.action;
    const action = started ?? (wasAimed ? bench.begin(spot) : null);
    if (!action) return preview.aimAt(spot);
    // Levelling and moving an entity need two tiles as well.
    const { tool } = action;
    const hasTwoEnds =
      tool.gesture === 'span' ||
      tool === TOOLS.level ||
      (tool === TOOLS.entity && spot.hit?.entity);
    if (started) action.moveTo(spot);
    const isDone = started || !hasTwoEnds;
    bench.say(isDone ? '' : WORDS.secondPress);
    if (isDone) action.end();
  });
}
