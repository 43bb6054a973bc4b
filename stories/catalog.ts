import type { Story } from './app/story.js';
import { dropAFile } from './drop-a-file.js';
import { hugeMap } from './huge-map.js';
import { island } from './island.js';
import { picking } from './picking.js';
import { projections } from './projections.js';
import { slopesAndCliffs } from './slopes-and-cliffs.js';

/** The sidebar: each heading and its stories. The page opens on the first. */
export const CATALOG: Record<string, Story[]> = {
  Terrain: [island, dropAFile, projections, hugeMap],
  'Pointing at tiles': [picking, slopesAndCliffs],
};
