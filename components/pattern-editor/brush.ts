import { roundToTile, type Point } from '../../src/model/grid.js';
import { lerp } from '../../src/model/math.js';
import { getPatternCell, setPatternCell } from '../../src/model/pattern-operations.js';
import { PATTERN_SIDE } from '../../src/model/pattern.js';
import { listenForCursorKeys } from '../shared/key-cursor.js';
import type { StageController } from '../shared/stage-controller.js';
import type { Design } from './design.js';

/** One press and all that it paints. It is held by a pointer's ID or by a key's name. */
interface Stroke {
  holder: number | string;
  isOn: boolean;
  last: Point;
}

const isCell = ({ x, y }: Point) => x >= 0 && y >= 0 && x < PATTERN_SIDE && y < PATTERN_SIDE;

/** The cells of an unbroken line, both ends included. */
function* line(from: Point, to: Point): Generator<Point> {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  for (let step = 0; step <= steps; step++) {
    const along = step / steps;
    yield { x: Math.round(lerp(from.x, to.x, along)), y: Math.round(lerp(from.y, to.y, along)) };
  }
}

/** Paints cells by mouse, finger, pen or keys. A press inverts one, and moving on spreads that. */
export class Brush {
  /** Where the keys paint next. */
  cursor: Point = { x: 0, y: 0 };
  private stroke: Stroke | null = null;

  /** `onCursorMove` is called when a key has moved the cursor. */
  constructor(
    private readonly engine: StageController,
    private readonly design: Design,
    onCursorMove: () => void,
  ) {
    const { element } = engine.stage.viewport;
    element.addEventListener('pointerdown', (event) => this.pressPointer(event));
    element.addEventListener('pointermove', (event) => this.movePointer(event));
    for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
      element.addEventListener(type, (event) => this.release(event.pointerId));
    }
    element.addEventListener('keyup', (event) => this.release(event.key));
    element.addEventListener('blur', () => this.lift());
    listenForCursorKeys(element, engine.tracker, PATTERN_SIDE, {
      where: () => this.cursor,
      press: (cell, { key }) => this.begin(key, cell, !this.isOn(cell)),
      move: (cell, { shiftKey }) => {
        // Firefox, resisting fingerprinting, sends no `keyup` for Shift.
        if (!shiftKey) this.release('Shift');
        if (shiftKey && !this.stroke) this.begin('Shift', this.cursor, this.isOn(this.cursor));
        this.cursor = cell;
        if (typeof this.stroke?.holder === 'string') this.paintTo(cell);
        onCursorMove();
      },
    });
  }

  /** Ends the stroke, if there is one. */
  lift(): void {
    if (!this.stroke) return;
    this.stroke = null;
    this.design.finish();
  }

  private isOn({ x, y }: Point): boolean {
    return getPatternCell(this.design.look.pattern, x, y);
  }

  /** The cell under a pointer. Off the board, the one that would be there. */
  private cellAt(event: PointerEvent): Point {
    const { stage } = this.engine;
    const point = stage.viewport.locate(event);
    return roundToTile(stage.pick(point) ?? stage.view.onPlane(point));
  }

  private pressPointer(event: PointerEvent): void {
    const cell = this.cellAt(event);
    if (!event.isPrimary || event.button !== 0 || !isCell(cell)) return;
    const { element } = this.engine.stage.viewport;
    this.cursor = cell;
    // A field's unfinished text is taken first, so that it cannot overwrite the stroke.
    element.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    this.begin(event.pointerId, cell, !this.isOn(cell));
  }

  private movePointer(event: PointerEvent): void {
    if (this.stroke?.holder !== event.pointerId) return;
    for (const move of [...(event.getCoalescedEvents?.() ?? []), event]) {
      this.paintTo(this.cellAt(move));
    }
  }

  private release(holder: Stroke['holder']): void {
    if (this.stroke?.holder === holder) this.lift();
  }

  private begin(holder: Stroke['holder'], cell: Point, isOn: boolean): void {
    this.design.finish();
    this.stroke = { holder, isOn, last: cell };
    this.paintTo(cell);
  }

  private paintTo(cell: Point): void {
    const { stroke } = this;
    if (!stroke) return;
    let { pattern } = this.design.look;
    for (const passed of line(stroke.last, cell)) {
      if (!isCell(passed)) continue;
      pattern = setPatternCell(pattern, passed.x, passed.y, stroke.isOn);
      this.cursor = passed;
    }
    stroke.last = cell;
    this.design.adjust({ pattern });
  }
}
