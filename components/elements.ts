// The `iso-map-elements/elements` entry: the element classes, without registering them.

export type { TileEventDetail } from '../src/engine/tile-tracker.js';
export { IsoMap } from './iso-map/iso-map.js';
export type { MapErrorDetail } from './iso-map/source-controller.js';
export type { TileEvent } from './shared/stage-controller.js';
