import { html, type TemplateResult } from 'lit';
import { TILT_STEP } from '../../src/input/keyboard.js';
import { icon } from '../shared/icon.js';
import type { Gestures } from './gestures.js';
import { WORDS } from './words.js';

const TURN = 45;

const button = (
  label: string,
  picture: TemplateResult,
  press: () => void,
  isDisabled = false,
) => html`
  <button
    part="button"
    type="button"
    title=${label}
    aria-label=${label}
    ?disabled=${isDisabled}
    @click=${press}
  >
    ${picture}
  </button>
`;

const COMPASS = html`
  <svg class="compass" viewBox="0 0 20 20" width="20" height="20" aria-hidden="true">
    <path d="M10 1.5 13.6 10H6.4z" fill="#e0523e" />
    <path d="M10 18.5 6.4 10h7.2z" fill="currentColor" opacity=".55" />
  </svg>
`;

function fullScreenButton(host: HTMLElement): TemplateResult | null {
  if (!document.fullscreenEnabled) return null;
  return host.matches(':fullscreen')
    ? button(
        WORDS.leaveFullScreen,
        icon('M16 8.5h-4.5V4M16.5 3.5l-5 5M4 11.5h4.5V16M3.5 16.5l5-5'),
        () => void document.exitFullscreen(),
      )
    : button(
        WORDS.fullScreen,
        icon('M11.5 4H16v4.5M16 4l-4.5 4.5M8.5 16H4v-4.5M4 16l4.5-4.5'),
        () => void host.requestFullscreen().catch(console.warn),
      );
}

/** The buttons that `controls` shows. */
export function renderControls({ host, rig, navigator }: Gestures): TemplateResult {
  const isHeld = rig.isHeld;
  const isFlat = isHeld || rig.projection === 'top-down';
  const resetAngles = () => void rig.flyTo({ bearing: 0, ...(!isFlat && { pitch: 30 }) });
  return html`
    <div class="controls" part="controls">
      <div class="panel" role="group" aria-label=${WORDS.zoom}>
        ${button(WORDS.zoomIn, icon('M10 4.5v11M4.5 10h11'), () => navigator.zoomBy(2))}
        ${button(WORDS.zoomOut, icon('M4.5 10h11'), () => navigator.zoomBy(1 / 2))}
        ${button(WORDS.showAll, icon('M10 7.5l4.5 2.5-4.5 2.5L5.5 10zM3 7V4h3M14 4h3v3M17 13v3h-3M6 16H3v-3'), () => navigator.showAll())}
        ${fullScreenButton(host)}
      </div>
      <div class="panel" role="group" aria-label=${WORDS.angles}>
        ${button(WORDS.turnLeft, icon('M4.6 8A5.8 5.8 0 1 1 5 13M4 3.8v4.4h4.4'), () => navigator.swingBy(TURN, 0), isHeld)}
        ${button(isHeld ? WORDS.anglesHeld : WORDS.resetAngles, COMPASS, resetAngles, isHeld)}
        ${button(WORDS.turnRight, icon('M15.4 8A5.8 5.8 0 1 0 15 13M16 3.8v4.4h-4.4'), () => navigator.swingBy(-TURN, 0), isHeld)}
        ${button(WORDS.higher, icon('M10 3.5 16.5 10 10 16.5 3.5 10z'), () => navigator.swingBy(0, TILT_STEP), isFlat)}
        ${button(WORDS.lower, icon('M10 7l7.5 3-7.5 3-7.5-3z'), () => navigator.swingBy(0, -TILT_STEP), isFlat)}
      </div>
    </div>
  `;
}

/** Points the compass needle where north is on the screen, without rendering the element again. */
export function turnCompass(root: ParentNode, { rig }: Gestures): void {
  const { right, away, scale, perTileAway } = rig.focused;
  const angle = Math.atan2(-right.y * scale, -away.y * perTileAway);
  root.querySelector<SVGElement>('.compass')?.style.setProperty('rotate', `${angle}rad`);
}
