import type { CSSResult } from 'lit';

export interface StoryContext {
  /** Holds the story's HTML. */
  stage: HTMLElement;
  /** An empty panel under the stage, for the story's own buttons and readouts. */
  notes: HTMLElement;
  /** Aborted when the reader leaves the story. */
  signal: AbortSignal;
}

/** One page of the book. List it in `catalog.ts`. */
export interface Story {
  title: string;
  summary: string;
  /** More words for the search to find it by. */
  keywords: string;
  /** What goes on the stage. Its custom elements get controls, and make up the HTML to copy. */
  html: string;
  /** The script that the copied HTML needs, if the tags alone do not show the idea. */
  script?: string;
  /** Applied to the page while the story is open. */
  styles?: CSSResult;
  setup?(context: StoryContext): void;
}

/** The story's name in its link, as in `?story=huge-map`. */
export const idOf = ({ title }: Story): string => title.toLowerCase().replace(/\W+/g, '-');

/** Whether every word of `query` is somewhere in the story's description. */
export function matches({ title, summary, keywords }: Story, query: string): boolean {
  const text = `${title} ${summary} ${keywords}`.toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

export const isCustom = (element: Element): boolean => element.localName.includes('-');

/** The elements that a stage is there to show. */
export const subjectsOn = (stage: Element): Element[] =>
  [...stage.querySelectorAll('*')].filter(isCustom);

/** A short name for an element, such as `iso-map#picture`. */
export const nameOf = ({ localName, id }: Element): string =>
  id ? `${localName}#${id}` : localName;
