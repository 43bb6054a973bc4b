import type { EditEvent } from '../../src/editing/sync.js';
import type { EventMap, ListenerMethod } from '../shared/events.js';

/** The events of `<iso-toolbar>`, by name. */
export type IsoToolbarEventMap = EventMap<{
  change: CustomEvent<EditEvent>;
  'tool-change': Event;
}>;

declare module './iso-toolbar.js' {
  interface IsoToolbar {
    addEventListener: ListenerMethod<IsoToolbar, IsoToolbarEventMap>;
    removeEventListener: ListenerMethod<IsoToolbar, IsoToolbarEventMap>;
  }
}
