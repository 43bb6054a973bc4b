import { define } from '../shared/define.js';
import { BarrierEditor } from './barrier-editor.js';

define('barrier-editor', BarrierEditor);

export { BarrierEditor };
export type { BarrierEditorEventMap } from './events.js';

declare global {
  interface HTMLElementTagNameMap {
    'barrier-editor': BarrierEditor;
  }
}
