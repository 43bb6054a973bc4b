import type { ReactiveControllerHost } from 'lit';

const speakers = new Set<ReactiveControllerHost>();

/** Has an element render again whenever any words are replaced. */
export function followWords(host: ReactiveControllerHost): void {
  host.addController({
    hostConnected: () => speakers.add(host),
    hostDisconnected: () => speakers.delete(host),
  });
}

/** Replaces some of the text that one kind of element shows, as for another language. */
export function setWords<Words extends object>(
  element: { words: Words },
  changes: Partial<Words>,
): void {
  const unknown = Object.keys(changes).find((key) => !(key in element.words));
  if (unknown)
    throw new RangeError(`"${unknown}" is not one of ${Object.keys(element.words).join(', ')}.`);
  Object.assign(element.words, changes);
  for (const speaker of speakers) speaker.requestUpdate();
}
