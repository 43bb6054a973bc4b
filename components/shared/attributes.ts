// Readers for attribute text and property values, as people really type them. Each gives undefined
// for a value that is absent, and throws a message for one that makes no sense.

const isAbsent = (value: unknown) => String(value ?? '').trim() === '';

function refuse(name: string, expected: string, value: unknown): never {
  throw new RangeError(`${name} must be ${expected}, got "${String(value)}".`);
}

function toNumber(value: unknown): number {
  if (typeof value !== 'string') return typeof value === 'number' ? value : NaN;
  const text = value.trim().toLowerCase().replace('−', '-');
  if (/^inf(inity)?$/.test(text)) return Infinity;
  // "1,000" could be a thousand or one, so only other commas are taken as decimal points.
  const decimal = /^-?[1-9]\d{0,2},\d{3}$/.test(text) ? text : text.replace(',', '.');
  return Number(decimal.replace(/\s*(deg|°|m|px|x)$/, '') || NaN);
}

export interface NumberRule {
  expected: string;
  accepts(value: number): boolean;
}

const ANY_NUMBER: NumberRule = { expected: 'a number', accepts: Number.isFinite };
export const ABOVE_ZERO: NumberRule = {
  expected: 'a number above zero',
  accepts: (value) => value > 0 && value < Infinity,
};
export const ZERO_OR_MORE: NumberRule = {
  expected: 'zero or more',
  accepts: (value) => value >= 0,
};

export function readNumber(name: string, value: unknown, rule = ANY_NUMBER): number | undefined {
  if (isAbsent(value)) return undefined;
  const number = toNumber(value);
  return rule.accepts(number) ? number : refuse(name, rule.expected, value);
}

/** Two numbers, from "3 4", "3,4", "3,5; 4,5", `[3, 4]` or `{x: 3, y: 4}`. */
export function readPair(name: string, value: unknown): [number, number] | undefined {
  if (isAbsent(value)) return undefined;
  let parts: unknown[];
  if (typeof value === 'string') {
    const text = value.replace(/[[\]()]/g, '').trim();
    parts = text.split(/\s*,?[\s;]+,?\s*/);
    if (parts.length === 1) parts = text.split(',');
  } else {
    const { x, y } = value as { x?: unknown; y?: unknown };
    parts = Array.isArray(value) ? value : [x, y];
  }
  const pair = parts.map(toNumber);
  const isPair = pair.length === 2 && pair.every(Number.isFinite);
  return isPair ? [pair[0], pair[1]] : refuse(name, 'two numbers, such as "3 4"', value);
}

/** One of `choices`, whatever its case, spaces and hyphens. */
export function readChoice<Choice extends string>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
): Choice | undefined {
  if (isAbsent(value)) return undefined;
  const plain = (text: unknown) =>
    String(text)
      .toLowerCase()
      .replace(/[\s_-]/g, '')
      .replace('gray', 'grey');
  const choice = choices.find((option) => plain(option) === plain(value));
  return choice ?? refuse(name, `one of ${choices.join(', ')}`, value);
}

/** Runs `apply`. If it refuses its input, says why in the console and leaves things as they were. */
export function orWarn(element: Element, apply: () => void): void {
  try {
    apply();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    console.warn(`<${element.localName}>: ${error.message}`);
  }
}
