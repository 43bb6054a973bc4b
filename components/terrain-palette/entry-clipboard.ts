import { parsePattern } from '../../src/model/pattern.js';
import type { TerrainEntry } from '../../src/model/terrain-entry.js';
import { WORDS } from './words.js';

/** What any palette on the page last copied. A button may not read the clipboard without asking. */
export const lastCopied: { text: string; entry?: TerrainEntry } = { text: '' };

/** An entry as one line of a palette file. Its images stay behind, for a paste on this page. */
export function copyEntry(entry: TerrainEntry): string {
  const movementCost = entry.movementCost === Infinity ? 'impassable' : entry.movementCost;
  const text = JSON.stringify({ ...entry, movementCost, texture: undefined, sprite: undefined });
  return Object.assign(lastCopied, { text, entry }).text;
}

/** The fields in pasted text: a whole entry, or only a pattern. */
export async function readPasted(text: string): Promise<Partial<TerrainEntry>> {
  if (lastCopied.entry && text === lastCopied.text) return lastCopied.entry;
  let fields;
  try {
    if (!text.includes('{')) return { pattern: parsePattern(text) };
    fields = JSON.parse(text.trim().replace(/,$/, ''));
  } catch {
    // Told below, with all other text that is no entry.
  }
  if (!fields?.pattern) throw new RangeError(WORDS.notAnEntry);
  const { paletteFromJson } = await import('../../src/formats/palette-json.js');
  const entries = [{ ...fields, index: 0 }];
  return paletteFromJson({ format: 'iso-map-palette', version: 1, entries }).get(0);
}
