import type { Palette } from '../../src/model/palette.js';
import type { FileEditor } from '../shared/file-flow.js';
import { WORDS } from './words.js';

export const nameOfTable = (table: Palette): string => table.name.trim() || WORDS.untitled;

export const nameOfEntry = (table: Palette, index: number): string =>
  table.get(index).name.trim() || WORDS.unnamed(index);

/** How tables are kept in files. */
export const TABLE_FILES = {
  extension: '.json',
  mimeType: 'application/json',
  nameOf: nameOfTable,

  async read(file) {
    const { loadPalette } = await import('../../src/formats/palette-file.js');
    return loadPalette(file);
  },

  async write(table) {
    // Edits made while the file is being stored stay unsaved.
    const written = table.clone();
    const { savePalette } = await import('../../src/formats/palette-file.js');
    return { blob: savePalette(written), markSaved: () => table.markSaved(written) };
  },
} satisfies Partial<FileEditor<Palette>>;
