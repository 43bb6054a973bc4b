import fc from 'fast-check';

/** Any of the 2^64 patterns. */
export const anyPattern = fc
  .bigInt(0n, 2n ** 64n - 1n)
  .map((bits) => bits.toString(16).padStart(16, '0'));

/** All that a table holds, as plain data. */
export function contentOf(palette) {
  const { name, description, rock } = palette;
  return {
    name,
    description,
    rock,
    entries: Array.from({ length: 256 }, (_, i) => palette.get(i)),
  };
}
