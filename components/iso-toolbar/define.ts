import { define } from '../shared/define.js';
import { IsoToolbar } from './iso-toolbar.js';

define('iso-toolbar', IsoToolbar);

export { IsoToolbar };
export type { IsoToolbarEventMap } from './events.js';

declare global {
  interface HTMLElementTagNameMap {
    'iso-toolbar': IsoToolbar;
  }
}
