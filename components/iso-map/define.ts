import { define } from '../shared/define.js';
import { IsoMap } from './iso-map.js';

define('iso-map', IsoMap);

export { IsoMap };

declare global {
  interface HTMLElementTagNameMap {
    'iso-map': IsoMap;
  }
}
