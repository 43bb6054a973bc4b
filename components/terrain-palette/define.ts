import '../pattern-editor/define.js';
import { define } from '../shared/define.js';
import { TerrainPalette } from './terrain-palette.js';

define('terrain-palette', TerrainPalette);

export { TerrainPalette };
export type { TerrainPaletteEventMap } from './events.js';

declare global {
  interface HTMLElementTagNameMap {
    'terrain-palette': TerrainPalette;
  }
}
