import type { Camera } from '../../src/camera/view.js';
import type { TileMap } from '../../src/model/tile-map.js';
import type { EventMap, ListenerMethod } from '../shared/events.js';
import type { MapErrorDetail } from './source-controller.js';

/** The events of `<iso-map>`, by name. */
export type IsoMapEventMap = EventMap<{
  'camera-change': CustomEvent<Camera>;
  error: CustomEvent<MapErrorDetail>;
  load: CustomEvent<{ map: TileMap; url: string }>;
  'map-change': Event;
  progress: CustomEvent<{ fraction: number }>;
}>;

declare module './iso-map.js' {
  interface IsoMap {
    addEventListener: ListenerMethod<IsoMap, IsoMapEventMap>;
    removeEventListener: ListenerMethod<IsoMap, IsoMapEventMap>;
  }
}
