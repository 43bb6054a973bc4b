import '../pattern-editor/define.js';
import { define } from '../shared/define.js';
import { TerrainPalette } from './terrain-palette.js';

define('terrain-palette', TerrainPalette);

export { TerrainPalette };

declare global {
  interface HTMLElementTagNameMap {
    'terrain-palette': TerrainPalette;
  }
}
