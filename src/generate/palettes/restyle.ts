import { NATURAL, Terrain } from '../../model/natural-terrains.js';
import { PALETTE_SIZE } from '../../model/palette.js';
import type { Look, TerrainEntry } from '../../model/terrain-entry.js';
import { PATTERN_GALLERY } from '../pattern-gallery.js';

type TerrainKey = keyof typeof Terrain;

/** The default table's terrains with other looks. Spare entries get gallery patterns, drawn by `spare`. */
export function restyle(
  looks: Record<TerrainKey, Look>,
  spare: (pattern: string) => Look,
): Partial<TerrainEntry>[] {
  const keys = Object.keys(Terrain) as TerrainKey[];
  return Array.from({ length: PALETTE_SIZE }, (_, index) =>
    index < keys.length
      ? { ...NATURAL.entries?.[index], ...looks[keys[index]] }
      : spare(PATTERN_GALLERY[index % PATTERN_GALLERY.length].pattern),
  );
}
