import type { Story } from './app/story.js';
import { article } from './article.js';
import { barriers } from './barriers.js';
import { colourKeys } from './colour-keys.js';
import { dropAFile } from './drop-a-file.js';
import { dropATiledFolder } from './drop-a-tiled-folder.js';
import { gallery } from './gallery.js';
import { hugeMap } from './huge-map.js';
import { island } from './island.js';
import { legend } from './legend.js';
import { mapMaker } from './map-maker.js';
import { paletteEditor } from './palette-editor.js';
import { patternEditor } from './pattern-editor.js';
import { permeability } from './permeability.js';
import { picking } from './picking.js';
import { pixelFormats } from './pixel-formats.js';
import { projections } from './projections.js';
import { slopesAndCliffs } from './slopes-and-cliffs.js';
import { tactics } from './tactics.js';
import { theming } from './theming.js';
import { twoWindows } from './two-windows.js';
import { village } from './village.js';
import { warehouse } from './warehouse.js';
import { wildlife } from './wildlife.js';

/** The sidebar: each heading and its stories. The page opens on the first. */
export const CATALOG: Record<string, Story[]> = {
  Terrain: [island, dropAFile, projections, hugeMap],
  'Tiled maps': [village, dropATiledFolder, colourKeys],
  'Pointing at tiles': [picking, slopesAndCliffs],
  'Designing terrain': [patternEditor, paletteEditor, legend, pixelFormats],
  'Making maps': [mapMaker, twoWindows],
  'Live data': [warehouse],
  Games: [tactics, barriers, permeability, wildlife],
  'In a page': [article, gallery, theming],
};
