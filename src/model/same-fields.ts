/** Compares two records, however deep. Images are the same only if they are one object. */
export function haveSameFields<Fields>(a: Fields, b: Fields): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || !a || !b || 'data' in a) return false;
  return Object.keys({ ...a, ...b }).every((key) =>
    haveSameFields(a[key as keyof Fields], b[key as keyof Fields]),
  );
}
