import { css } from 'lit';
import type { TileHit } from '../../components/index.js';
import type { IsoMap } from './maps.js';

export const pinStyles = css`
  .stage figure:has(.pin) {
    overflow: clip;
    overflow-clip-margin: 4px;
  }
  .pin {
    position: absolute;
    inset: -0.5rem auto auto -0.5rem;
    width: 1rem;
    height: 1rem;
    border: 2px solid #fff;
    border-radius: 50%;
    box-shadow:
      0 0 0 1.5px #1d2730,
      inset 0 0 0 1.5px #1d2730;
    pointer-events: none;
  }
`;

/** Rings the point that is hovered on one map on all the others. Each map is in a `<figure>`. */
export function pinHover(maps: IsoMap[]): void {
  for (const map of maps) {
    const pin = Object.assign(document.createElement('span'), { className: 'pin', hidden: true });
    map.after(pin);
    let point: TileHit['point'] | undefined;
    const place = (at: typeof point) => {
      point = at;
      const onScreen = point && map.map && map.project(point);
      pin.hidden = !onScreen;
      if (onScreen) pin.style.translate = `${onScreen.x}px ${onScreen.y}px`;
    };
    map.addEventListener('camera-change', () => place(point));
    for (const other of maps.filter((other) => other !== map)) {
      other.addEventListener('tile-hover', ({ detail }) => place(detail.point));
      other.addEventListener('tile-leave', () => place(undefined));
    }
  }
}
