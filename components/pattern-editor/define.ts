import { define } from '../shared/define.js';
import { PatternEditor } from './pattern-editor.js';

define('pattern-editor', PatternEditor);

export { PatternEditor };
export type { PatternEditorEventMap } from './events.js';

declare global {
  interface HTMLElementTagNameMap {
    'pattern-editor': PatternEditor;
  }
}
