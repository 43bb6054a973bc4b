import { ARROWS, isPressKey, isShortcut } from '../../src/input/keyboard.js';
import { listenForStrokes } from '../../src/input/stroke.js';
import { clampTo, type Point } from '../../src/model/grid.js';
import type { IsoMap } from '../iso-map/iso-map.js';
import type { StageController } from '../shared/stage-controller.js';

/** An arrow key moves the view by this share of the overview's size. */
const KEY_STEP = 0.05;

/** Lets the pointer and the keys on an overview move the view of the map that `steered` gives. */
export function listenForSteering(
  { stage, tracker }: StageController,
  steered: () => IsoMap | null,
): void {
  const { element } = stage.viewport;
  const onMap = (position: Point) => clampTo(stage.map!.grid.bounds, position);
  const centreOn = (screen: Point) => steered()?.jumpTo(onMap(stage.view.onPlane(screen)));

  listenForStrokes(stage.viewport, (start) => {
    const before = steered()?.camera;
    if (!before) return null;
    centreOn(start);
    return { move: centreOn, end() {}, cancel: () => steered()?.jumpTo(before) };
  });

  element.addEventListener('blur', (event) => tracker.dropCursor(event));
  element.addEventListener('keydown', (event) => {
    const target = steered();
    const arrow = ARROWS[event.key];
    const isPress = isPressKey(event);
    if (!target || isShortcut(event) || !(arrow || isPress)) return;
    event.preventDefault();
    if (arrow) {
      const step = KEY_STEP * Math.min(stage.viewport.width, stage.viewport.height);
      const { x, y } = stage.project(target.center);
      centreOn({ x: x + arrow[0] * step, y: y + arrow[1] * step });
    }
    tracker.moveCursor(onMap(target.center), event);
    if (isPress && !event.repeat) tracker.click(event);
  });
}
