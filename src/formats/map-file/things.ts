// Entities and entries of the table as JSON, whole or only some of their fields.
import type { Bitmap, Sprite } from '../../model/bitmap.js';
import type { Entity } from '../../model/entity.js';
import type { Id } from '../../model/id-collection.js';
import type { TerrainEntry } from '../../model/terrain-entry.js';
import type { ImageReader, ImageWriter } from './images.js';
import { dataFromJson, dataToJson, numberFromJson, numberToJson, objectIn } from './json.js';
import type { Json } from './json.js';

type Fields = Partial<Entity & TerrainEntry>;

export function thingToJson(id: Id, fields: Fields, images: ImageWriter): Json {
  const { sprite, texture, movementCost, data, ...plain } = fields;
  const json: Json = structuredClone(plain);
  if (sprite !== undefined)
    json.sprite = sprite && { ...sprite, image: images.placeOf(sprite.image) };
  if (texture !== undefined) json.texture = texture && images.placeOf(texture);
  if (movementCost !== undefined) json.movementCost = numberToJson(movementCost);
  try {
    if ('data' in fields) json.data = dataToJson(data);
  } catch (cause) {
    throw new TypeError(`The entity "${id}" cannot be written. ${(cause as Error).message}`, {
      cause,
    });
  }
  return json;
}

export function thingFromJson(json: unknown, images: ImageReader): Fields {
  const fields = { ...objectIn(json, 'its fields') };
  const { sprite, texture, movementCost } = fields;
  const imageAt = (place: unknown): Bitmap => images.bitmapAt(place as number);
  if (sprite != null) {
    const given = objectIn(sprite, 'sprite');
    fields.sprite = { ...given, image: imageAt(given.image) } as Sprite;
  }
  if (texture != null) fields.texture = imageAt(texture);
  if (movementCost !== undefined) fields.movementCost = numberFromJson(movementCost);
  if ('data' in fields) fields.data = dataFromJson(fields.data);
  return fields;
}
