import { check } from './expected.js';

export { check };

/** A number from zero to `most`, which may be `Infinity`. By default any finite one. */
export function checkAmount(name: string, value: number, most = Number.MAX_VALUE): number {
  const range = most < Number.MAX_VALUE ? `0 to ${most}` : 'zero or more';
  check(typeof value === 'number' && value >= 0 && value <= most, `${range} for ${name}`, value);
  return value;
}

/** One of `choices`, in any letter case and with spaces or underscores for hyphens. */
export function checkChoice<Choice extends string>(
  name: string,
  value: string,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  const choice = String(value).trim().toLowerCase().replace(/[ _]/g, '-') as Choice;
  check(choices.includes(choice), `one of ${choices.join(', ')} for ${name}`, value);
  return choice;
}

/** `defaults` with the given fields put in. Refuses a field that it does not have. */
export function withFields<Fields extends object>(
  name: string,
  defaults: Fields,
  given: { [Field in keyof Fields]?: unknown },
): Fields {
  check(typeof given === 'object' && given !== null, `the fields of ${name}`, given);
  const fields = { ...defaults };
  for (const field in given) {
    if (!Object.hasOwn(defaults, field)) {
      check(false, `a field of ${name} (${Object.keys(defaults).join(', ')})`, field);
    }
    if (given[field] !== undefined) fields[field] = given[field] as Fields[typeof field];
  }
  return fields;
}
