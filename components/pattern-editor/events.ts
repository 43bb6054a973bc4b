import type { EventMap, ListenerMethod } from '../shared/events.js';

/** The events of `<pattern-editor>`, by name. */
export type PatternEditorEventMap = EventMap<{
  input: Event;
}>;

declare module './pattern-editor.js' {
  interface PatternEditor {
    addEventListener: ListenerMethod<PatternEditor, PatternEditorEventMap>;
    removeEventListener: ListenerMethod<PatternEditor, PatternEditorEventMap>;
  }
}
