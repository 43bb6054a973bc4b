import type { ReactiveController, ReactiveElement } from 'lit';
import { CameraRig } from '../../src/engine/camera-rig.js';
import { Navigator } from '../../src/engine/navigator.js';
import { listenForDrags } from '../../src/input/drag.js';
import type { GesturePolicy } from '../../src/input/intents.js';
import { isShortcut, listenForKeys } from '../../src/input/keyboard.js';
import { pageScrolls } from '../../src/input/page-scrolls.js';
import { listenForPinches } from '../../src/input/pinch.js';
import { listenForWheel } from '../../src/input/wheel.js';
import type { StageController } from '../shared/stage-controller.js';

export const GESTURE_HANDLINGS = ['auto', 'cooperative', 'greedy', 'none'] as const;
export type GestureHandling = (typeof GESTURE_HANDLINGS)[number];

const HINT_MS = 1400;

/** Joins a map's camera to the pointer, the wheel and the keys, and fires `camera-change`. */
export class NavigationController implements ReactiveController, GesturePolicy {
  readonly rig: CameraRig;
  readonly navigator: Navigator;
  handling: GestureHandling = 'auto';
  /** The gesture that was just left to the page, while its hint shows. */
  hint: 'wheel' | 'touch' | null = null;

  private hintTimer?: ReturnType<typeof setTimeout>;
  private hasMoved = false;
  private reported = '';

  constructor(
    private readonly host: ReactiveElement,
    private readonly engine: StageController,
    onCameraChange: () => void,
  ) {
    const { stage } = engine;
    this.rig = new CameraRig(stage, () => {
      if (this.hasMoved) return;
      this.hasMoved = true;
      queueMicrotask(() => this.reportCamera() && onCameraChange());
    });
    this.navigator = new Navigator(stage, this.rig);
    for (const listen of [listenForDrags, listenForPinches, listenForWheel, listenForKeys]) {
      listen(stage.viewport, this.navigator, this);
    }
    stage.viewport.element.addEventListener('keydown', (event) => this.clickByKey(event));
    stage.viewport.element.addEventListener('blur', (event) => engine.tracker.dropCursor(event));
    host.addController(this);
  }

  hostDisconnected(): void {
    this.rig.animator.stop();
  }

  mode(): Exclude<GestureHandling, 'auto'> {
    if (this.handling !== 'auto') return this.handling;
    return pageScrolls(this.host) ? 'cooperative' : 'greedy';
  }

  declined(gesture: 'wheel' | 'touch'): void {
    const show = (hint: typeof this.hint) => {
      this.hint = hint;
      this.host.requestUpdate();
    };
    show(gesture);
    clearTimeout(this.hintTimer);
    this.hintTimer = setTimeout(() => show(null), HINT_MS);
  }

  /** Fires `camera-change` if the camera is not as last reported. */
  private reportCamera(): boolean {
    this.hasMoved = false;
    const { camera, isReady } = this.rig;
    const state = Object.values(camera).join();
    if (!isReady || state === this.reported) return false;
    this.reported = state;
    this.host.dispatchEvent(new CustomEvent('camera-change', { detail: camera }));
    return true;
  }

  /** Enter and Space click the hovered tile or, with none, the one in the middle. */
  private clickByKey(event: KeyboardEvent): void {
    if ((event.key !== 'Enter' && event.key !== ' ') || isShortcut(event)) return;
    event.preventDefault();
    if (event.repeat) return;
    const { stage, tracker } = this.engine;
    const middle = stage.pick(stage.view.middle);
    if (middle && !tracker.isPointerOnTile) tracker.moveCursor(middle.point, event);
    tracker.click(event);
  }
}
