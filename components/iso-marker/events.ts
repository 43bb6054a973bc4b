import type { EventMap, ListenerMethod } from '../shared/events.js';

/** The events of `<iso-marker>`, by name. */
export type IsoMarkerEventMap = EventMap<{
  toggle: Event;
}>;

declare module './iso-marker.js' {
  interface IsoMarker {
    addEventListener: ListenerMethod<IsoMarker, IsoMarkerEventMap>;
    removeEventListener: ListenerMethod<IsoMarker, IsoMarkerEventMap>;
  }
}
