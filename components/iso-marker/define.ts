import { define } from '../shared/define.js';
import { IsoMarker } from './iso-marker.js';

define('iso-marker', IsoMarker);

export { IsoMarker };
export type { IsoMarkerEventMap } from './events.js';

declare global {
  interface HTMLElementTagNameMap {
    'iso-marker': IsoMarker;
  }
}
