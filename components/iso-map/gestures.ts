import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveElement,
  type TemplateResult,
} from 'lit';
import type { CameraRig } from '../../src/engine/camera-rig.js';
import { KeyCursor } from '../../src/engine/key-cursor.js';
import { Navigator } from '../../src/engine/navigator.js';
import { listenForDrags } from '../../src/input/drag.js';
import type { GesturePolicy } from '../../src/input/intents.js';
import { listenForKeys } from '../../src/input/keyboard.js';
import { pageScrolls } from '../../src/input/page-scrolls.js';
import { listenForPinches } from '../../src/input/pinch.js';
import { listenForWheel } from '../../src/input/wheel.js';
import type { StageController } from '../shared/stage-controller.js';
import { announcementOf } from './announce.js';
import { renderControls, turnCompass } from './controls.js';
import { controlStyles } from './controls.styles.js';
import { listenOnMarkers } from './marker-gestures.js';
import type { NavigationController } from './navigation-controller.js';
import { fitToPaper } from './print.js';
import { WORDS } from './words.js';

const HINT_MS = 1400;

/** Joins a map to the pointer, the wheel, the keys and its buttons. */
export class Gestures implements ReactiveController, GesturePolicy {
  readonly rig: CameraRig;
  readonly navigator: Navigator;
  readonly cursor: KeyCursor;
  private spoken = '';
  /** What would have moved the map, shown for a moment after a gesture that scrolled the page. */
  private hint = '';
  private hintTimer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly host: ReactiveElement,
    { stage, tracker }: StageController,
    private readonly navigation: NavigationController,
  ) {
    this.rig = navigation.rig;
    this.navigator = new Navigator(stage, this.rig);
    // The cursor listens first, so that it has the first claim on the arrow keys.
    this.cursor = new KeyCursor(stage, tracker, () =>
      this.mode() === 'none' ? null : this.navigator,
    );
    this.cursor.steps.add((step) => this.say(announcementOf(stage, step)));
    for (const listen of [listenForDrags, listenForPinches, listenForWheel, listenForKeys]) {
      listen(stage.viewport, this.navigator, this);
    }
    const markers = host.renderRoot.querySelector<HTMLElement>('.markers')!;
    listenOnMarkers(markers, stage.viewport, this.navigator, this);
    host.addEventListener('fullscreenchange', () => host.requestUpdate());
    host.addEventListener('camera-change', () => this.hostUpdated());
    (host.renderRoot as ShadowRoot).adoptedStyleSheets.push(controlStyles.styleSheet!);
    fitToPaper(host.renderRoot as ShadowRoot, stage);
    host.addController(this);
  }

  /** Has screen readers say something. */
  say(text: string): void {
    // The same words twice would not be read again.
    this.spoken = text === this.spoken ? `${text}\u00a0` : text;
    this.host.requestUpdate();
  }

  hostUpdated(): void {
    turnCompass(this.host.renderRoot, this);
  }

  render(hasControls: boolean): TemplateResult {
    return html`
      <div class="spoken" role="status">${this.spoken}</div>
      ${hasControls ? renderControls(this) : nothing}
      ${this.hint ? html`<div class="panel hint" part="hint" aria-hidden="true">${this.hint}</div>` : nothing}
    `;
  }

  mode(): ReturnType<GesturePolicy['mode']> {
    const { handling } = this.navigation;
    if (handling !== 'auto') return handling;
    return !this.host.matches(':fullscreen') && pageScrolls(this.host) ? 'cooperative' : 'greedy';
  }

  declined(gesture: 'wheel' | 'touch'): void {
    const show = (hint: string) => {
      this.hint = hint;
      this.host.requestUpdate();
    };
    const key = /Mac|iP/.test(navigator.platform) ? '⌘' : 'Ctrl';
    show(gesture === 'touch' ? WORDS.twoFingers : WORDS.holdToZoom(key));
    clearTimeout(this.hintTimer);
    this.hintTimer = setTimeout(() => show(''), HINT_MS);
  }
}
