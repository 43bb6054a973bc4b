import type { Described, Properties, PropertyValue } from '../../model/tiled/types.js';
import { isObject } from '../is-object.js';
import { checkNesting } from './limits.js';
import { flagIn, listIn, numberIn, textIn, type Raw } from './raw.js';

/** The members of a class in JSON carry no types: they are plain values. */
function plain(value: unknown, depth: number): PropertyValue {
  checkNesting(depth);
  if (Array.isArray(value)) {
    const isTyped = (item: unknown): item is Raw =>
      isObject(item) && 'type' in item && 'value' in item;
    return value.map((item) => (isTyped(item) ? typed(item, depth + 1) : plain(item, depth + 1)));
  }
  if (!isObject(value)) return (value ?? '') as PropertyValue;
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [key, plain(member, depth + 1)]),
  );
}

function typed(property: Raw, depth: number): PropertyValue {
  const name = textIn(property, 'name', 'value');
  switch (property.type) {
    case 'int':
    case 'float':
    case 'object':
      // Tiled writes an endless float as `inf`.
      if (property.value === 'inf') return Infinity;
      if (property.value === '-inf') return -Infinity;
      return numberIn({ [name]: property.value }, name, 0);
    case 'bool':
      return flagIn(property, 'value');
    case 'class':
      return property.members
        ? named(listIn(property, 'members'), depth + 1)
        : plain(property.value ?? {}, depth);
    case 'list':
      checkNesting(depth);
      return listIn(property, 'value').map((item) => typed(item, depth + 1));
    default:
      return plain(property.value, depth);
  }
}

function named(list: Raw[], depth: number): Properties {
  checkNesting(depth);
  return Object.fromEntries(
    list.map((property) => [textIn(property, 'name'), typed(property, depth)]),
  );
}

/** Before Tiled 1.2, JSON held properties as one object. */
export const propertiesIn = (raw: Raw): Properties =>
  isObject(raw.properties)
    ? (plain(raw.properties, 0) as Properties)
    : named(listIn(raw, 'properties'), 0);

export const describe = (raw: Raw): Described => ({
  name: textIn(raw, 'name'),
  class: textIn(raw, 'class'),
  properties: propertiesIn(raw),
});

/** Tiles and objects call their class `type`, except in files from Tiled 1.9. */
export const classIn = (raw: Raw): string => textIn(raw, 'class') || textIn(raw, 'type');
