// The `iso-map-elements/elements` entry: the element classes, without registering them.

export type { EntityDropDetail } from '../src/engine/entities/dragging.js';
export type { TileEventDetail } from '../src/engine/tile-tracker.js';
export { BarrierEditor } from './barrier-editor/barrier-editor.js';
export { IsoMap } from './iso-map/iso-map.js';
export type { MapErrorDetail } from './iso-map/source-controller.js';
export { PatternEditor } from './pattern-editor/pattern-editor.js';
export type { TileEvent } from './shared/stage-controller.js';
export { TerrainPalette } from './terrain-palette/terrain-palette.js';
