// A patch is an edit's changes as plain JSON, with only what each thing becomes.
import { checkField, makeValues, type FieldName, type Values } from '../../model/area.js';
import { changedFields, type EditChange } from '../../model/changes.js';
import { check } from '../../model/check.js';
import { runNow } from '../../model/slices.js';
import { paletteFromJson, paletteToJson } from '../palette-json.js';
import { checkPixels, ImageReader, ImageWriter } from './images.js';
import { checkKind, listIn, numberFromJson, numberToJson, objectIn, type Json } from './json.js';
import { recordFromJson, recordToJson } from './json.js';
import { checkLayerCells } from './limits.js';
import { checkPacked, pack, unpack } from './packed.js';
import { thingFromJson, thingToJson } from './things.js';

const FORMAT = 'iso-map-patch';
const VERSION = 1;
/** More numbers than this are packed. */
const MOST_LISTED = 1024;

export interface Patch {
  format: typeof FORMAT;
  version: number;
  label: string;
  /** The size of the map before the changes. */
  width: number;
  height: number;
  changes: Json[];
  images: string[];
}

type Edit = Pick<Patch, 'label' | 'width' | 'height'> & { changes: readonly EditChange[] };

const valuesToJson = (values: Values) =>
  values.length > MOST_LISTED
    ? { count: values.length, ...runNow(pack(values)) }
    : Array.from(values, numberToJson);

function changeToJson(change: EditChange, images: ImageWriter): Json {
  const { from, to, ...address } = change as EditChange & Json;
  const json = Object.fromEntries(Object.entries(address).filter(([, part]) => part !== undefined));
  switch (change.type) {
    case 'area':
      return { ...json, runs: Array.from(change.runs), to: valuesToJson(change.to) };
    case 'resize':
      return { ...json, from: recordToJson(change.from), to: recordToJson(change.to) };
    case 'palette':
      return { ...json, to: paletteToJson(change.to) };
    case 'layer': {
      const { scale, values } = change.to ?? {};
      return { ...json, to: to && { scale: recordToJson(scale!), values: valuesToJson(values!) } };
    }
    case 'entry':
    case 'details':
    case 'bridge':
    case 'entity': {
      if (!to) return { ...json, to };
      const fields = from
        ? changedFields({ from, to } as { from: object; to: object })
        : (to as object);
      return { ...json, [from ? 'fields' : 'to']: thingToJson(json.id as string, fields, images) };
    }
    default:
      if (typeof to === 'number') return { ...json, to: numberToJson(to) };
      return { ...json, to: to && typeof to === 'object' ? recordToJson(to) : to };
  }
}

export function toPatch({ changes, ...rest }: Edit): Patch {
  const images = new ImageWriter();
  const json = changes.map((change) => changeToJson(change, images));
  return {
    format: FORMAT,
    version: VERSION,
    ...rest,
    changes: json,
    images: runNow(images.write()),
  };
}

/** Reads the changes of one patch. Their values are checked by the map, as they are made. */
class ChangeReader {
  private cells = 0;

  constructor(private readonly images: ImageReader) {}

  read(given: unknown): Json {
    const { fields, ...json } = objectIn(given, 'a change');
    const { type, to } = json;
    const isNamed =
      type === 'layer' || type === 'scale' || type === 'value' || json.field === 'value';
    check(
      isNamed ? typeof json.name === 'string' : !('name' in json),
      'a name on layers only',
      json.name,
    );
    if (type === 'entity' || type === 'bridge' || type === 'move') {
      check(['string', 'number'].includes(typeof json.id), 'an id', json.id);
    }
    switch (type) {
      case 'area': {
        const runs = listIn<number>(json.runs, 'runs');
        check(runs.length % 3 === 0 && runs.every(Number.isInteger), 'runs in threes', runs.length);
        return { ...json, to: this.values(to, json.field as FieldName) };
      }
      case 'resize':
        return { ...json, from: objectIn(json.from, 'from'), to: objectIn(to, 'to') };
      case 'palette':
        return { ...json, to: paletteFromJson(to) };
      case 'layer': {
        if (to === null) return json;
        const { scale, values } = objectIn(to, 'to');
        return { ...json, to: { scale, values: this.values(values, 'value') } };
      }
      case 'entry':
      case 'details':
      case 'bridge':
      case 'entity':
        if (fields) return { ...json, from: {}, to: thingFromJson(fields, this.images) };
        return { ...json, from: null, to: to === null ? to : thingFromJson(to, this.images) };
      case 'switch':
        check(typeof to === 'boolean', 'true or false', to);
        return json;
      case 'barrier':
        return { ...json, to: to === null ? to : recordFromJson(objectIn(to, 'to')) };
      case 'corners':
        return { ...json, to: to === null ? to : listIn(to, 'to') };
      case 'move':
      case 'scale':
        return { ...json, to: objectIn(to, 'to') };
      default:
        check(NUMBERS.includes(type as string), 'a known type of change', type);
        return { ...json, to: numberFromJson(to) };
    }
  }

  private values(json: unknown, field: FieldName): ArrayLike<number> {
    checkField(field);
    // An empty list would make a whole layer out of a few bytes.
    if (Array.isArray(json) && json.length > 0) return json.map(numberFromJson);
    const count = objectIn(json, 'values').count as number;
    check(Number.isInteger(count) && count > 0, 'a count of values', count);
    checkLayerCells((this.cells += (count * makeValues(field, 0).BYTES_PER_ELEMENT) / 8));
    return runNow(unpack(checkPacked(json, field, count), makeValues(field, count)));
  }
}

const NUMBERS = ['terrain', 'elevation', 'value', 'cliffHeight', 'tileSize'];

/** Throws when it is not a patch that this release can read. */
export function fromPatch(patch: unknown): Edit {
  const json = checkKind(patch, 'patch', FORMAT, VERSION) as unknown as Patch;
  const { label, width, height } = json;
  const list = listIn<Json | null>(json.changes, 'changes');
  const images = new ImageReader(json.images);
  checkPixels(
    images.urls,
    list.map((change) => change?.type === 'palette' && change.to),
  );
  const reader = new ChangeReader(images);
  const changes = list.map((change) => reader.read(change)) as EditChange[];
  return { label: `${label}`, width, height, changes };
}
