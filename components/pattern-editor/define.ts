import { define } from '../shared/define.js';
import { PatternEditor } from './pattern-editor.js';

define('pattern-editor', PatternEditor);

export { PatternEditor };

declare global {
  interface HTMLElementTagNameMap {
    'pattern-editor': PatternEditor;
  }
}
