// Tiled's objects, properties and colours, as its JSON has them.
import { FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL, TURN_120 } from '../../model/tiled/gid.js';
import type { Described, Properties, PropertyValue } from '../../model/tiled/types.js';
import type { TiledObject, TiledText } from '../../model/tiled/types.js';
import type { Json } from './json.js';

export const lowerKeys = (fields: object): Json =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [key.toLowerCase(), value]));

/** Tiled puts alpha first. */
export const colorToJson = (color: string | null): string | undefined =>
  color ? `#${color.slice(7)}${color.slice(1, 7)}` : undefined;

function valueToJson(value: PropertyValue): Json {
  if (Array.isArray(value)) return { type: 'list', value: value.map(valueToJson) };
  if (typeof value === 'object') return { type: 'class', members: propertiesToJson(value) };
  if (typeof value !== 'number')
    return { type: typeof value === 'string' ? 'string' : 'bool', value };
  return { type: 'float', value: Number.isFinite(value) ? value : value > 0 ? 'inf' : '-inf' };
}

const propertiesToJson = (properties: Properties): Json[] =>
  Object.entries(properties).map(([name, value]) => ({ name, ...valueToJson(value) }));

/** Leaves out what is empty. */
export function describe({ name, class: kind, properties = {} }: Partial<Described>): Json {
  const list = propertiesToJson(properties);
  return { name: name || undefined, class: kind || undefined, properties: list[0] && list };
}

function textToJson({ horizontalAlign, verticalAlign, color, ...text }: TiledText): Json {
  return {
    ...lowerKeys(text),
    halign: horizontalAlign,
    valign: verticalAlign,
    color: colorToJson(color),
  };
}

export function objectToJson(object: TiledObject): Json {
  const { id, x, y, width, height, rotation, visible, opacity, shape, flip } = object;
  const json = { id, ...describe(object), x, y, width, height, rotation, visible, opacity };
  if (shape === 'rectangle') return json;
  if (!flip)
    return { ...json, [shape]: object.text ? textToJson(object.text) : (object.points ?? true) };
  const flags =
    (flip.horizontal ? FLIP_HORIZONTAL : 0) +
    (flip.vertical ? FLIP_VERTICAL : 0) +
    (flip.diagonal || flip.turn % 120 ? FLIP_DIAGONAL : 0) +
    (flip.turn >= 120 ? TURN_120 : 0);
  return { ...json, gid: object.gid! + flags };
}
