// The controls list whatever an element observes. This file only says how to show some of them better.

export interface Hint {
  /** The allowed values. An empty one stands for "not set". */
  choices?: string[];
  /** The ends and the step of a slider. */
  range?: [min: number, max: number, step: number];
  placeholder?: string;
}

const HINTS: Record<string, Record<string, Hint>> = {
  View: {
    projection: { choices: ['isometric', 'top-down', 'perspective'] },
    center: { placeholder: 'x y' },
    zoom: {},
    bearing: { range: [0, 359, 1] },
    pitch: { range: [1, 90, 1] },
    exaggeration: {},
  },
  Look: { shading: { choices: ['full', 'none'] }, grid: {} },
  Colour: { 'preview-format': { choices: ['', 'RGB565', 'RGB555'] } },
  Picking: { 'pick-mode': { choices: ['id16', 'direct'] }, 'show-ids': {} },
  Data: {
    'color-by': { placeholder: 'layer' },
    'height-by': { placeholder: 'layer' },
    'selection-mode': { choices: ['none', 'single', 'multiple', 'rectangle'] },
    tooltip: {},
  },
  Source: {
    generate: { choices: ['', 'island'] },
    seed: {},
    size: {},
    src: { placeholder: 'URL' },
  },
  Elevation: {
    encoding: { choices: ['', 'grey', 'terrarium', 'terrain-rgb'] },
    'height-range': { placeholder: 'black white' },
    'tile-size': { placeholder: 'metres' },
    'cliff-height': { placeholder: 'metres' },
    'sea-level': { placeholder: 'metres' },
  },
  Page: {
    controls: {},
    'gesture-handling': { choices: ['auto', 'cooperative', 'greedy', 'none'] },
    hash: {},
    loading: { choices: ['eager', 'lazy'] },
    alt: {},
  },
};

/** Every attribute that an element observes, under headings. */
export function attributesOf(element: Element): [heading: string, [string, Hint][]][] {
  const { observedAttributes = [] } = element.constructor as { observedAttributes?: string[] };
  const unlisted = new Set(observedAttributes);
  const groups = Object.entries(HINTS).map(([heading, hints]): [string, [string, Hint][]] => [
    heading,
    Object.entries(hints).filter(([name]) => unlisted.delete(name)),
  ]);
  groups.push(['Other', [...unlisted].map((name) => [name, {}])]);
  return groups.filter(([, attributes]) => attributes.length > 0);
}

/** A value as an attribute would spell it, with numbers cut to a length that people can read. */
export function spell(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'object') return Object.values(value).map(spell).join(' ');
  if (typeof value !== 'number') return String(value);
  return String(Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(2)));
}

/** What the element is using for an attribute, whether that is set or not. */
export function valueInEffect(element: Element, attribute: string): string | boolean {
  const property = attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const value: unknown = Reflect.get(element, property) ?? element.getAttribute(attribute);
  return typeof value === 'boolean' ? value : spell(value);
}

/** Sets an attribute, or removes it for `false`, `null` and empty text. */
export function setAttribute(element: Element, name: string, value: string | boolean | null): void {
  if (value) element.setAttribute(name, value === true ? '' : value);
  else element.removeAttribute(name);
}
