import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveElement,
  type TemplateResult,
} from 'lit';
import type { CameraRig } from '../../src/engine/camera-rig.js';
import { Navigator } from '../../src/engine/navigator.js';
import { listenForDrags } from '../../src/input/drag.js';
import type { GesturePolicy } from '../../src/input/intents.js';
import { isShortcut, listenForKeys } from '../../src/input/keyboard.js';
import { pageScrolls } from '../../src/input/page-scrolls.js';
import { listenForPinches } from '../../src/input/pinch.js';
import { listenForWheel } from '../../src/input/wheel.js';
import type { StageController } from '../shared/stage-controller.js';
import { renderControls, turnCompass } from './controls.js';
import type { NavigationController } from './navigation-controller.js';

const HINT_MS = 1400;

/** Joins a map's camera to the pointer, the wheel, the keys and its buttons. */
export class Gestures implements ReactiveController, GesturePolicy {
  readonly rig: CameraRig;
  readonly navigator: Navigator;
  /** What would have moved the map, shown for a moment after a gesture that scrolled the page. */
  private hint = '';
  private hintTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: ReactiveElement,
    private readonly engine: StageController,
    private readonly navigation: NavigationController,
  ) {
    const { stage, tracker } = engine;
    this.rig = navigation.rig;
    this.navigator = new Navigator(stage, this.rig);
    for (const listen of [listenForDrags, listenForPinches, listenForWheel, listenForKeys]) {
      listen(stage.viewport, this.navigator, this);
    }
    stage.viewport.element.addEventListener('keydown', (event) => this.clickByKey(event));
    stage.viewport.element.addEventListener('blur', (event) => tracker.dropCursor(event));
    host.addEventListener('camera-change', () => this.hostUpdated());
    host.addController(this);
  }

  hostUpdated(): void {
    turnCompass(this.host.renderRoot, this);
  }

  render(hasControls: boolean): TemplateResult {
    return html`
      ${hasControls ? renderControls(this) : nothing}
      ${this.hint ? html`<div class="panel hint" part="hint" aria-hidden="true">${this.hint}</div>` : nothing}
    `;
  }

  mode(): ReturnType<GesturePolicy['mode']> {
    const { handling } = this.navigation;
    if (handling !== 'auto') return handling;
    return pageScrolls(this.host) ? 'cooperative' : 'greedy';
  }

  declined(gesture: 'wheel' | 'touch'): void {
    const show = (hint: string) => {
      this.hint = hint;
      this.host.requestUpdate();
    };
    const key = /Mac|iP/.test(navigator.platform) ? '⌘' : 'Ctrl';
    show(
      gesture === 'touch' ? 'Use two fingers to move the map' : `Hold ${key} and scroll to zoom`,
    );
    clearTimeout(this.hintTimer);
    this.hintTimer = setTimeout(() => show(''), HINT_MS);
  }

  /** Enter and Space click the hovered tile or, with none, the one in the middle. */
  private clickByKey(event: KeyboardEvent): void {
    if ((event.key !== 'Enter' && event.key !== ' ') || isShortcut(event) || event.defaultPrevented)
      return;
    event.preventDefault();
    if (event.repeat) return;
    const { stage, tracker } = this.engine;
    const middle = stage.pick(stage.view.middle);
    if (middle && !tracker.isPointerOnTile)
      tracker.moveCursor(stage.map?.plane ? stage.view.settings : middle.point, event);
    tracker.click(event);
  }
}
