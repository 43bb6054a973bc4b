import { html, type TemplateResult } from 'lit';
import { TILT_STEP } from '../../src/input/keyboard.js';
import { icon } from '../shared/icon.js';
import type { Gestures } from './gestures.js';

const TURN = 45;
const HELD = 'This map is drawn for one angle, so it cannot turn or tilt';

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

/** The buttons that `controls` shows. */
export function renderControls({ rig, navigator }: Gestures): TemplateResult {
  const isHeld = rig.isHeld;
  const isFlat = isHeld || rig.projection === 'top-down';
  const resetAngles = () => void rig.flyTo({ bearing: 0, ...(!isFlat && { pitch: 30 }) });
  return html`
    <div class="controls" part="controls">
      <div class="panel" role="group" aria-label="Zoom">
        ${button('Zoom in', icon('M10 4.5v11M4.5 10h11'), () => navigator.zoomBy(2))}
        ${button('Zoom out', icon('M4.5 10h11'), () => navigator.zoomBy(1 / 2))}
        ${button('Show the whole map', icon('M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4'), () => navigator.showAll())}
      </div>
      <div class="panel" role="group" aria-label="Turn and tilt">
        ${button('Turn left', icon('M4.6 8A5.8 5.8 0 1 1 5 13M4 3.8v4.4h4.4'), () => navigator.swingBy(TURN, 0), isHeld)}
        ${button(isHeld ? HELD : 'Reset turn and tilt', COMPASS, resetAngles, isHeld)}
        ${button('Turn right', icon('M15.4 8A5.8 5.8 0 1 0 15 13M16 3.8v4.4h-4.4'), () => navigator.swingBy(-TURN, 0), isHeld)}
        ${button('Look from higher up', icon('M10 3.5 16.5 10 10 16.5 3.5 10z'), () => navigator.swingBy(0, TILT_STEP), isFlat)}
        ${button('Look from lower down', icon('M10 7l7.5 3-7.5 3-7.5-3z'), () => navigator.swingBy(0, -TILT_STEP), isFlat)}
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
