import type { ReactiveControllerHost } from 'lit';

/** Any of an element's words, and any of those in a group. */
export type SomeWords<Words> = {
  [Key in keyof Words]?: Words[Key] extends Record<string, string | string[]>
    ? Partial<Words[Key]>
    : Words[Key];
};

type Group = Record<string, unknown>;

const speakers = new Set<ReactiveControllerHost>();
let edition = 0;

/** Has an element render again whenever any words are replaced. */
export function followWords(host: ReactiveControllerHost): void {
  let known = edition;
  host.addController({
    hostConnected() {
      speakers.add(host);
      if (known !== edition) host.requestUpdate();
    },
    hostDisconnected() {
      speakers.delete(host);
      known = edition;
    },
  });
}

const kindOf = (word: unknown) =>
  Array.isArray(word) ? `list of ${word.length}` : word === null ? 'null' : typeof word;

/** The words that `changes` would replace. Throws if one is unknown or of another kind. */
function replacedBy(words: Group, changes: Group): Group {
  const replaced: Group = {};
  for (const [key, change] of Object.entries(changes)) {
    if (!Object.hasOwn(words, key))
      throw new RangeError(`"${key}" is not one of ${Object.keys(words).join(', ')}.`);
    const kind = kindOf(words[key]);
    if (kindOf(change) !== kind)
      throw new TypeError(`"${key}" must be of type ${kind}, not ${kindOf(change)}.`);
    replaced[key] =
      kind === 'object' ? replacedBy(words[key] as Group, change as Group) : words[key];
  }
  return replaced;
}

function merge(words: Group, changes: Group): void {
  for (const [key, change] of Object.entries(changes)) {
    if (kindOf(change) === 'object') merge(words[key] as Group, change as Group);
    else words[key] = change;
  }
}

/** Replaces some of the text that one kind of element shows, and returns the text that was there. */
export function setWords<Words extends object>(
  element: { words: Words },
  changes: NoInfer<SomeWords<Words>>,
): SomeWords<Words> {
  const replaced = replacedBy(element.words as Group, changes);
  merge(element.words as Group, changes);
  edition++;
  for (const speaker of speakers) speaker.requestUpdate();
  return replaced as SomeWords<Words>;
}
