import { define } from '../shared/define.js';
import { IsoMinimap } from './iso-minimap.js';

define('iso-minimap', IsoMinimap);

export { IsoMinimap };

declare global {
  interface HTMLElementTagNameMap {
    'iso-minimap': IsoMinimap;
  }
}
