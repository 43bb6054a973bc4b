import type { Band } from '../../src/model/barrier-permeability.js';
import { readNumber, type NumberRule } from '../shared/attributes.js';
import { WORDS } from './words.js';

export const FINITE: NumberRule = {
  get expected() {
    return WORDS.finite;
  },
  accepts: (value) => value >= 0 && value < Infinity,
};
export const POSITIVE: NumberRule = {
  get expected() {
    return WORDS.positive;
  },
  accepts: (value) => value > 0,
};
export const AMOUNT: NumberRule = {
  get expected() {
    return WORDS.amount;
  },
  accepts: (value) => value >= 0,
};
export const SHARE: NumberRule = {
  get expected() {
    return WORDS.share;
  },
  accepts: (value) => value >= 0 && value <= 1,
};

export function formatAmount(value: number): string {
  if (value === Infinity) return '∞';
  // Blows add up to numbers such as 0.30000000000000004.
  const rounded = Number(value.toPrecision(12));
  return rounded >= 1e6 ? rounded.toExponential().replace('+', '') : String(rounded);
}

/** Throws a `RangeError` for text that is empty or breaks the rule. */
export function readAmount(label: string, text: string, rule: NumberRule): number {
  const percent = rule === SHARE ? /^\s*([\d.]+)\s*%\s*$/.exec(text) : null;
  const value = readNumber(label, percent ? `${percent[1]}e-2` : text.replace('∞', 'inf'), rule);
  if (value === undefined) throw new RangeError(WORDS.mustBe(label, rule.expected));
  return value;
}

export const formatBands = (bands: readonly Band[]): string =>
  bands.map((band) => band.map(formatAmount).join('-')).join(', ');

/** Reads "1e6-3e7, 5e9 to ∞". One frequency is a band of its own. */
export function readBands(label: string, text: string): Band[] {
  const ranges = text.replace(/hz/gi, '').split(/[,;]/);
  return ranges
    .filter((range) => range.trim())
    .map((range) => {
      const ends = range.split(/–|—|to|\.\.|(?<!e)-/i);
      const rule = { ...AMOUNT, expected: WORDS.ranges };
      const [low, high = low] = ends.map((end) => readAmount(label, end, rule));
      // The comma of 1,5e9 or 1,000 would otherwise split one number into two bands.
      const isAmbiguous = ends.length === 1 && /\d,\d/.test(text);
      if (ends.length <= 2 && low <= high && low < Infinity && !isAmbiguous) return [low, high];
      throw new RangeError(WORDS.mustBe(label, WORDS.ranges));
    });
}
