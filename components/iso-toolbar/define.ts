import { define } from '../shared/define.js';
import { IsoToolbar } from './iso-toolbar.js';

define('iso-toolbar', IsoToolbar);

export { IsoToolbar };

declare global {
  interface HTMLElementTagNameMap {
    'iso-toolbar': IsoToolbar;
  }
}
