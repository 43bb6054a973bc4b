import type { EventMap, ListenerMethod } from '../shared/events.js';

/** The events of `<barrier-editor>`, by name. */
export type BarrierEditorEventMap = EventMap<{
  'edge-change': Event;
  input: Event;
}>;

declare module './barrier-editor.js' {
  interface BarrierEditor {
    addEventListener: ListenerMethod<BarrierEditor, BarrierEditorEventMap>;
    removeEventListener: ListenerMethod<BarrierEditor, BarrierEditorEventMap>;
  }
}
