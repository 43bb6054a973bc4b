import { LoadError } from './load-error.js';
import { signatureOf } from './signature.js';

const TILED_MAP = /^\s*(<([^]*<)?map\s|\{[^]*"(layers|tilesets|infinite|renderorder)"\s*:)/;
/** Hidden files and backups, which hold copies of maps, and web pages, which have their own `<map>`. */
const IGNORED = /(^|\/)(\.[^./]|__MACOSX\/)|(~|\.bak|\.html?)$/i;

/** Where a file is among those given with it. */
export const pathOf = (file: File): string => file.webkitRelativePath || file.name;

/** The Tiled maps among some files, known by their content, in order of path. */
export async function findTiledMaps(files: Iterable<File>): Promise<File[]> {
  const maps: File[] = [];
  for (const file of files) {
    if (file.type.startsWith('image/') || IGNORED.test(pathOf(file))) continue;
    if (TILED_MAP.test(await signatureOf(file))) maps.push(file);
  }
  return maps.sort((one, other) => pathOf(one).localeCompare(pathOf(other)));
}

/** The file to open: the one that `main` names, the only one, or the only Tiled map. */
export async function chooseMap(files: File[], main?: string): Promise<File> {
  if (!files.every((file) => file instanceof Blob && 'name' in file)) {
    throw new LoadError('bad-option', 'Expected a list of File objects.');
  }
  let found = files;
  if (main) {
    const exact = files.filter((file) => pathOf(file) === main);
    found = exact.length ? exact : files.filter((file) => pathOf(file).endsWith(`/${main}`));
  } else if (files.length > 1) found = await findTiledMaps(files);
  if (found.length === 1) return found[0];
  if (found.length === 0) {
    throw new LoadError(
      'missing',
      `There is no ${main || 'Tiled map'} among the ${files.length} files given.`,
    );
  }
  const names = found.slice(0, 10).map(pathOf).join(', ') + (found.length > 10 ? ', …' : '');
  throw new LoadError(
    'ambiguous',
    `The files hold ${found.length} maps: ${names}. Name one with the option "main".`,
  );
}
