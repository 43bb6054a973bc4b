// The `iso-map-elements/elements` entry: the element classes, without registering them.

export type { EntityDropDetail } from '../src/engine/entities/dragging.js';
export type { TileEventDetail } from '../src/engine/tile-tracker.js';
export type { BarrierEditorEventMap } from './barrier-editor/events.js';
export { BarrierEditor } from './barrier-editor/barrier-editor.js';
export type { SelectionChangeDetail } from './iso-map/dashboard.js';
export type { IsoMapEventMap } from './iso-map/events.js';
export { IsoMap } from './iso-map/iso-map.js';
export type { MapErrorDetail } from './iso-map/source-controller.js';
export { IsoMinimap } from './iso-minimap/iso-minimap.js';
export type { PatternEditorEventMap } from './pattern-editor/events.js';
export type { IsoToolbarEventMap } from './iso-toolbar/events.js';
export { IsoToolbar } from './iso-toolbar/iso-toolbar.js';
export type { ToolName } from './iso-toolbar/tools.js';
export { PatternEditor } from './pattern-editor/pattern-editor.js';
export type { TileEvent } from './shared/stage-controller.js';
export type { TerrainPaletteEventMap } from './terrain-palette/events.js';
export { TerrainPalette } from './terrain-palette/terrain-palette.js';
export type { IsoMarkerEventMap } from './iso-marker/events.js';
export { IsoMarker } from './iso-marker/iso-marker.js';
export { setWords } from './shared/words.js';
