import type { Palette } from '../../src/model/palette.js';
import type { MapErrorDetail } from '../iso-map/source-controller.js';
import type { EventMap, ListenerMethod } from '../shared/events.js';

/** The events of `<terrain-palette>`, by name. */
export type TerrainPaletteEventMap = EventMap<{
  error: CustomEvent<MapErrorDetail>;
  load: CustomEvent<{ palette: Palette; url: string }>;
  'selected-change': Event;
}>;

declare module './terrain-palette.js' {
  interface TerrainPalette {
    addEventListener: ListenerMethod<TerrainPalette, TerrainPaletteEventMap>;
    removeEventListener: ListenerMethod<TerrainPalette, TerrainPaletteEventMap>;
  }
}
