// What map files and patches both need in order to be plain JSON.
import { check } from '../../model/check.js';
import { isObject } from '../is-object.js';
import { LoadError } from '../load-error.js';

export type Json = Record<string, unknown>;

/** How deep an entity's `data` may nest. */
const MAX_NESTING = 100;
const WORDS: Record<string, number> = { NaN, Infinity, '-Infinity': -Infinity, '-0': -0 };

export function objectIn(value: unknown, what: string): Json {
  if (!isObject(value)) throw new RangeError(`Expected an object for ${what}.`);
  return value;
}

export function listIn<Item = unknown>(value: unknown, what: string): Item[] {
  if (!Array.isArray(value)) throw new RangeError(`Expected a list for ${what}.`);
  return value;
}

/** A number, or its name if JSON has no way to write it. */
export const numberToJson = (value: number): number | string =>
  Object.is(value, -0) ? '-0' : Number.isFinite(value) ? value : `${value}`;

export function numberFromJson(json: unknown): number {
  if (typeof json === 'number') return json;
  check(typeof json === 'string' && Object.hasOwn(WORDS, json), 'a number', json);
  return WORDS[json as string];
}

const mapFields = (object: object, change: (value: unknown, key: string) => unknown) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** A copy of one of our own records with `Infinity` as text. */
export const recordToJson = (record: object): Json =>
  JSON.parse(JSON.stringify(record, (_, value) => (value === Infinity ? 'Infinity' : value)));

/** The reverse. A `key` or an `id` may really be that word. */
export function recordFromJson(json: unknown, key = '', depth = 0): unknown {
  if (json === 'Infinity' && key !== 'key' && key !== 'id') return Infinity;
  if (typeof json !== 'object' || !json || depth > 6) return json;
  const read = (value: unknown, name: unknown) => recordFromJson(value, `${name}`, depth + 1);
  return Array.isArray(json) ? json.map(read) : mapFields(json, read);
}

function checkNesting(depth: number): void {
  if (depth <= MAX_NESTING) return;
  throw new RangeError(`Its data holds itself, or nests deeper than ${MAX_NESTING} levels.`);
}

/** A caller's own data. Throws on what JSON would drop without a word. */
export function dataToJson(data: unknown, depth = 0): unknown {
  checkNesting(depth);
  const inner = (value: unknown) => dataToJson(value, depth + 1);
  if (typeof data === 'number') {
    return numberToJson(data) === data ? data : { $number: numberToJson(data) };
  }
  if (data == null || typeof data === 'string' || typeof data === 'boolean') return data ?? null;
  if (Array.isArray(data)) return Array.from(data, inner);
  if (isObject(data) && typeof data.toJSON === 'function') return inner(data.toJSON());
  const kind = Object.prototype.toString.call(data).slice(8, -1);
  if (kind !== 'Object') throw new RangeError(`Its data holds a ${kind}, which JSON cannot.`);
  const given = Object.entries(data).filter(([, value]) => value !== undefined);
  const fields = mapFields(Object.fromEntries(given), inner);
  return '$number' in fields || '$object' in fields ? { $object: fields } : fields;
}

export function dataFromJson(json: unknown, depth = 0): unknown {
  checkNesting(depth);
  const inner = (value: unknown) => dataFromJson(value, depth + 1);
  if (Array.isArray(json)) return json.map(inner);
  if (!isObject(json)) return json;
  if ('$number' in json) return numberFromJson(json.$number);
  return mapFields('$object' in json ? objectIn(json.$object, '$object') : json, inner);
}

/** Comes before any other check, since a newer version may have fields that this one lacks. */
export function checkKind(json: unknown, kind: string, format: string, version: number): Json {
  if (!isObject(json) || json.format !== format) {
    throw new LoadError(
      'unknown-format',
      `This is not a ${kind}: its "format" should be "${format}".`,
    );
  }
  if (json.version === version) return json;
  if (typeof json.version === 'number' && json.version > version) {
    throw new LoadError(
      'unknown-format',
      `The ${kind} is version ${json.version}, and this release reads up to version ${version}. ` +
        'Open it with a newer release.',
    );
  }
  throw new LoadError('damaged', `The ${kind} is damaged: its "version" should be ${version}.`);
}
