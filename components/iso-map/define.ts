import { define } from '../shared/define.js';
import { IsoMap } from './iso-map.js';

define('iso-map', IsoMap);

export { IsoMap };
export type { IsoMapEventMap } from './events.js';

declare global {
  interface HTMLElementTagNameMap {
    'iso-map': IsoMap;
  }
}
