// Both syntaxes are first read into the shape of Tiled's JSON. Values from XML are still text there,
// so every field is taken through one of these.

import { isObject } from '../is-object.js';
import { LoadError } from '../load-error.js';

export type Raw = Readonly<Record<string, unknown>>;

export const damaged = (message: string, cause?: unknown): LoadError =>
  new LoadError('damaged', message, { cause });

function wrong(key: string, expected: string, value: unknown): LoadError {
  const shown = typeof value === 'object' ? 'a list or object' : `"${String(value).slice(0, 60)}"`;
  return damaged(`Expected ${expected} for "${key}", got ${value == null ? 'nothing' : shown}.`);
}

/** With no fallback, the field is required. */
export function numberIn(raw: Raw, key: string, fallback?: number): number {
  const value = raw[key] === '' ? fallback : (raw[key] ?? fallback);
  const number = typeof value === 'object' ? NaN : Number(value);
  if (Number.isFinite(number)) return number;
  throw wrong(key, 'a number', raw[key]);
}

export function wholeIn(raw: Raw, key: string, least: number, fallback?: number): number {
  const number = numberIn(raw, key, fallback);
  if (Number.isInteger(number) && number >= least) return number;
  throw wrong(key, `a whole number${least > -Infinity ? ` of at least ${least}` : ''}`, raw[key]);
}

export function textIn(raw: Raw, key: string, fallback = ''): string {
  const value = raw[key] ?? fallback;
  if (typeof value === 'object') throw wrong(key, 'text', value);
  return String(value);
}

export const flagIn = (raw: Raw, key: string, fallback = false): boolean =>
  !/^\s*(0|false|)\s*$/i.test(textIn(raw, key, `${fallback}`));

/** The first choice is the default. */
export function choiceIn<const Choice extends string>(
  raw: Raw,
  key: string,
  choices: readonly Choice[],
): Choice {
  const value = textIn(raw, key).trim().toLowerCase() || choices[0];
  if (choices.includes(value as Choice)) return value as Choice;
  throw wrong(key, `one of ${choices.join(', ')}`, value);
}

export function listIn(raw: Raw, key: string): Raw[] {
  const value = raw[key] ?? [];
  if (Array.isArray(value) && value.every(isObject)) return value;
  throw wrong(key, 'a list of objects', value);
}

export const partIn = (raw: Raw, key: string): Raw => (isObject(raw[key]) ? raw[key] : {});

/** Tiled's `#AARRGGBB` or `#RRGGBB` as CSS's `#rrggbbaa`. Like Tiled, it ignores anything else. */
export function colorIn(raw: Raw, key: string): string | null {
  const long = textIn(raw, key)
    .trim()
    .replace(/^#(\w)(\w)(\w)$/, '#$1$1$2$2$3$3');
  const [, alpha = 'ff', color] = /^#([\da-f]{2})?([\da-f]{6})$/.exec(long.toLowerCase()) ?? [];
  return color ? `#${color}${alpha}` : null;
}
