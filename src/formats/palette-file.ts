import stripJsonComments from 'strip-json-comments';
import type { Palette } from '../model/palette.js';
import type { WorkOptions } from '../model/slices.js';
import { LoadError } from './load-error.js';
import { paletteFromJson, paletteToJson } from './palette-json.js';
import { isBmp } from './patterns/bmp.js';
import { isPng } from './png.js';
import { readSource, type Source } from './source.js';
import { refuseWrongKind } from './wrong-kind.js';

const MAX_BYTES = 16_000_000;

/** Writes a whole table as JSON, one entry a line. Call `markSaved` once the file is stored. */
export function savePalette(palette: Palette): Blob {
  const { entries, ...details } = paletteToJson(palette);
  const field = ([key, value]: [string, unknown]) => `"${key}": ${JSON.stringify(value)}`;
  const rows = entries.map((entry) => `    { ${Object.entries(entry).map(field).join(', ')} }`);
  const fields = [...Object.entries(details).map(field), `"entries": [\n${rows.join(',\n')}\n  ]`];
  return new Blob([`{\n  ${fields.join(',\n  ')}\n}\n`], { type: 'application/json' });
}

function parseJson(bytes: Uint8Array): unknown {
  const json = stripJsonComments(new TextDecoder().decode(bytes), { trailingCommas: true });
  if (!/^\s*[{[]/.test(json)) {
    if (isPng(bytes) || isBmp(bytes)) {
      throw new LoadError('unknown-format', 'The file is an image, not a palette.');
    }
    refuseWrongKind(bytes, 'a palette');
    throw new LoadError('unknown-format', 'The file is not a palette, which is JSON.');
  }
  try {
    return JSON.parse(json);
  } catch (cause) {
    const reason = (cause as Error).message;
    throw new LoadError('damaged', `The file is not valid JSON: ${reason}`, { cause });
  }
}

/** Reads a palette file. Rejects with a `LoadError` unless aborted. */
export async function loadPalette(source: Source, options: WorkOptions = {}): Promise<Palette> {
  const { bytes, url } = await readSource(source, { ...options, maxBytes: MAX_BYTES });
  try {
    return paletteFromJson(parseJson(bytes));
  } catch (error) {
    if (error instanceof LoadError) error.url = url;
    throw error;
  }
}
