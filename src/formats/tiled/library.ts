import { GID_MASK } from '../../model/tiled/gid.js';
import type { Files, TiledDocument } from './files.js';
import { listIn, numberIn, partIn, textIn, wholeIn, type Raw } from './raw.js';
import { readTileset, type MeasuredTileset } from './tileset.js';

/** A map's tilesets, and its templates with their gids in the map's numbering. */
export interface Library {
  tilesets: MeasuredTileset[];
  /** Each template's object, by the reference that the map uses for it. */
  templates: Map<string, Raw>;
}

export async function readLibrary(
  map: TiledDocument,
  references: string[],
  files: Files,
): Promise<Library> {
  const byUrl = new Map<string, MeasuredTileset>();
  const read = async (entry: Raw, from: string, firstGid: number) => {
    const url = entry.source ? files.resolve(textIn(entry, 'source'), from) : '';
    const file = url ? await files.document('tileset', url) : { raw: entry, url: from };
    const tileset = await readTileset(file, firstGid, files);
    if (url) byUrl.set(url, tileset);
    return tileset;
  };
  const [tilesets, documents] = await Promise.all([
    Promise.all(
      listIn(map.raw, 'tilesets').map(async (entry) =>
        read(entry, map.url, wholeIn(entry, 'firstgid', 1, 1)),
      ),
    ),
    Promise.all(
      references.map(async (path) => files.document('template', files.resolve(path, map.url))),
    ),
  ]);
  tilesets.sort((one, other) => one.firstGid - other.firstGid);

  const templates = new Map<string, Raw>();
  for (const [at, { raw, url }] of documents.entries()) {
    const object = partIn(raw, 'object');
    const entry = partIn(raw, 'tileset');
    let gid = numberIn(object, 'gid', 0);
    if (gid) {
      let tileset = byUrl.get(files.resolve(textIn(entry, 'source'), url));
      // A tileset that only templates use gets the gids after all the others.
      if (!tileset) tilesets.push((tileset = await read(entry, url, tilesets.at(-1)?.endGid ?? 1)));
      const id = (gid & GID_MASK) - wholeIn(entry, 'firstgid', 1, 1);
      gid = ((gid & ~GID_MASK) | (tileset.firstGid + id)) >>> 0;
    }
    templates.set(references[at], { ...object, gid });
  }
  return { tilesets, templates };
}
