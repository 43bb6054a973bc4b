// Apart from check.ts, whose other checks a first picture does not need.

/** Throws a `RangeError` that says what was expected and what came, unless `isValid`. */
export function check(isValid: boolean, expected: string, value: unknown): void {
  if (isValid) return;
  const got =
    typeof value === 'object' || typeof value === 'string' ? JSON.stringify(value) : value;
  throw new RangeError(`Expected ${expected}, got ${String(got)}.`);
}
