import type { Stage } from '../../src/engine/stage.js';
import { positionUnder } from '../../src/engine/view-outline.js';
import { isDrag } from '../../src/input/intents.js';
import { listenForStrokes, type Stroke } from '../../src/input/stroke.js';
import { roundToTile, type Point } from '../../src/model/grid.js';
import { clamp } from '../../src/model/math.js';
import type { Preview } from './preview.js';
import type { Spot } from './tool.js';
import { TOOLS } from './tools.js';
import type { Workbench } from './workbench.js';

/** A drag is followed so many tiles beyond the rim, which is enough for any brush to leave it. */
const REACH = 128;

/** Works the tools with a mouse, a pen or a finger. */
export class Pointer {
  /** Whether Space is held, which gives the pointer back to the camera. */
  isPanning = false;
  /** Where the pointer hovers, unless a key has been used to aim since. */
  screen: Point | null = null;

  /** The last press that sculpted. Until the pointer moves, the next one is on the same tile. */
  private resting: { down: PointerEvent; spot: Spot; view: Stage['view'] } | null = null;

  constructor(
    private readonly bench: Workbench,
    private readonly stage: Stage,
    private readonly preview: Preview,
    signal: AbortSignal,
  ) {
    const { viewport } = stage;
    const stops = [
      listenForStrokes(viewport, (at, down) => this.begin(at, down)),
      stage.events.add(() => this.aim()),
    ];
    signal.addEventListener('abort', () => stops.forEach((stop) => stop()));
    const hover = (event: PointerEvent) => {
      const isHere = event.type !== 'pointerleave' && event.pointerType !== 'touch';
      this.screen = isHere ? viewport.locate(event) : null;
      if (this.resting && isDrag(this.resting.down, event)) this.resting = null;
      if (isHere) this.aim();
      else preview.aimAt(null);
    };
    // When a stroke ends, WebKit leaves and enters again with no move.
    for (const type of ['pointerenter', 'pointermove', 'pointerleave'] as const) {
      viewport.element.addEventListener(type, hover, { signal });
    }
  }

  aim(): void {
    const { screen, bench } = this;
    if (!screen || bench.action) return;
    this.preview.aimAt(bench.tool.gesture && !this.isPanning ? this.startAt(screen) : null);
  }

  private spotOf(point: Point, hit?: Spot['hit']): Spot {
    const { minX, minY, maxX, maxY } = this.bench.map!.grid.bounds;
    const near = {
      x: clamp(point.x, minX - REACH, maxX + REACH),
      y: clamp(point.y, minY - REACH, maxY + REACH),
    };
    return { ...roundToTile(near), point: near, hit };
  }

  private spotAt(screen: Point): Spot {
    return this.spotOf(positionUnder(this.stage, screen), this.stage.pick(screen));
  }

  private startAt(screen: Point): Spot {
    const { bench, stage, resting } = this;
    if (bench.tool.sculpts && resting?.view === stage.view) return resting.spot;
    const spot = this.spotAt(screen);
    // To look into a hole is to see its far side.
    const isInHole =
      bench.tool === TOOLS.hole && bench.settings.mends && spot.hit?.face === 'cliff';
    return isInHole ? this.spotOf(stage.view.onPlane(screen, spot.hit!.elevation)) : spot;
  }

  private begin(at: Point, down: PointerEvent): Stroke | null {
    const { bench, stage } = this;
    const { tool } = bench;
    // With Ctrl or Shift, a drag turns the view.
    if (!tool.gesture || this.isPanning || down.ctrlKey || down.shiftKey) return null;
    if (this.resting && isDrag(this.resting.down, down)) this.resting = null;
    const start = this.startAt(at);
    const follow = tool.sculpts ? this.levelWith(start, at) : (to: Point) => this.spotAt(to);
    const picks = down.altKey && tool.needs === 'terrain';
    const action = bench.begin(start, picks ? TOOLS.eyedropper : tool);
    if (!action) return null;
    this.resting = tool.sculpts ? { down, spot: start, view: stage.view } : null;
    let hasMoved = false;
    return {
      move: (to, event) => {
        if (bench.action !== action || !(hasMoved ||= isDrag(down, event))) return;
        // A fast curve arrives as one event with its points inside.
        const between = event.getCoalescedEvents?.().slice(0, -1) ?? [];
        if (tool.gesture === 'brush') {
          for (const each of between) action.moveTo(follow(stage.viewport.locate(each)));
        }
        action.moveTo(follow(to));
        this.preview.refresh();
      },
      end: () => action.end(),
      cancel: () => action.cancel(),
    };
  }

  /** Follows the pointer on a level plane, so that moving ground cannot move the brush. */
  private levelWith(start: Spot, at: Point): (screen: Point) => Spot {
    const { stage } = this;
    const { z } = stage.probeFinely(stage.view, at)?.point ?? stage.view.settings;
    const first = stage.view.onPlane(at, z);
    return (screen) => {
      const { x, y } = stage.view.onPlane(screen, z);
      return this.spotOf({ x: start.point.x + x - first.x, y: start.point.y + y - first.y });
    };
  }
}
