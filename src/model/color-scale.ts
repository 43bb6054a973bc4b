import { check, checkChoice, withFields } from './check.js';
import { checkText, cleanColor } from './terrain-entry.js';

/** The named colours for each type of scale. The first is its default. */
export const SCHEMES = {
  sequential: ['viridis', 'cividis', 'magma', 'blues'],
  diverging: ['blue-red', 'purple-orange', 'brown-teal'],
  categorical: ['okabe-ito', 'muted'],
} as const;

export type ScaleType = keyof typeof SCHEMES;
export type Scheme = (typeof SCHEMES)[ScaleType][number];

/** The most categories that a scale can tell apart. */
const MAX_CATEGORIES = 254;

export interface Category {
  readonly value: number;
  readonly label: string;
}

/** How the values of a data layer become colours. Plain data. */
export interface ColorScale {
  readonly type: ScaleType;
  /** A scheme's name, or your own colours from low to high. */
  readonly colors: Scheme | readonly string[];
  /** The values at the two ends. Those beyond get the ends' colours. High to low reverses them. */
  readonly domain: readonly [number, number];
  /** The value that gets a diverging scale's middle colour. */
  readonly middle: number;
  /** The values that a categorical scale knows, in the order of its colours. */
  readonly categories: readonly Category[];
  /** The colour of a tile that has no value. */
  readonly noValue: string;
  /** The legend's title, and what follows each number. */
  readonly label: string;
  readonly unit: string;
}

/** Any fields of a scale. `domain`, `middle` and `categories` are otherwise fitted to the values. */
export interface ScaleOptions extends Partial<Omit<ColorScale, 'categories'>> {
  readonly categories?: readonly (number | { value: number; label?: string })[];
}

const DEFAULTS = {
  ...{ type: 'sequential', colors: null, domain: null, middle: null, categories: null },
  ...{ noValue: '#b4b4b4', label: '', unit: '' },
};

function rangeOf(values: Float64Array): number[] {
  let [low, high] = [Infinity, -Infinity];
  for (let at = 0; at < values.length; at++) {
    if (values[at] < low) low = values[at];
    if (values[at] > high) high = values[at];
  }
  return low < high ? [low, high] : low === high && low ? [0, low].sort((a, b) => a - b) : [0, 1];
}

function distinct(values: Float64Array): number[] {
  const found = new Set<number>();
  for (let at = 0; at < values.length && found.size <= MAX_CATEGORIES; at++) {
    if (!Number.isNaN(values[at])) found.add(values[at]);
  }
  return [...found].sort((a, b) => a - b);
}

/** A whole scale from any of its fields. Throws when one is not valid. */
export function makeScale(options: ScaleOptions, values: Float64Array): ColorScale {
  const fields = withFields('a scale', DEFAULTS, options);
  const type = checkChoice('type', fields.type, Object.keys(SCHEMES) as ScaleType[]);
  const colors = options.colors ?? SCHEMES[type][0];
  const range = options.domain ?? rangeOf(values);
  const [low, high] = range;
  const isRange = range.length === 2 && [low, high, high - low].every(Number.isFinite);
  check(isRange && low !== high, 'two different numbers for domain', range);
  const middle = options.middle ?? (low * high < 0 ? 0 : low / 2 + high / 2);
  check(Number.isFinite(middle), 'a number for middle', middle);
  // Equal steps from the middle should look equally strong.
  const reach = type === 'diverging' && !options.domain && Math.max(high - middle, middle - low);
  const categories = options.categories ?? (type === 'categorical' ? distinct(values) : []);
  check(categories.length <= MAX_CATEGORIES, `at most ${MAX_CATEGORIES} categories`, 'more');
  check(colors.length > 0, 'at least one colour', colors);
  return Object.freeze({
    type,
    colors:
      typeof colors === 'string'
        ? checkChoice<Scheme>('colors', colors, SCHEMES[type])
        : colors.map(cleanColor),
    domain: reach ? ([middle - reach, middle + reach] as const) : ([low, high] as const),
    middle,
    categories: categories.map((given) => {
      const { value, label = `${value}` } = typeof given === 'object' ? given : { value: given };
      check(Number.isFinite(value), 'a number for a category', value);
      return { value, label: checkText('label', label) };
    }),
    noValue: cleanColor(fields.noValue),
    label: checkText('label', fields.label),
    unit: checkText('unit', fields.unit),
  });
}
