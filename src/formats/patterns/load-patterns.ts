import type { WorkOptions } from '../../model/slices.js';
import { LoadError } from '../load-error.js';
import { isPng } from '../png.js';
import { readSource, type Source } from '../source.js';
import { refuseWrongKind } from '../wrong-kind.js';
import { isBmp, readBmpPatterns } from './bmp.js';
import { readPngPatterns } from './png-sheet.js';
import { isXbm, readXbmPatterns } from './xbm.js';

const MAX_BYTES = 4_000_000;

/** Reads the patterns in a BMP, BMP stream, XBM or PNG. Rejects with a `LoadError` unless aborted. */
export async function loadPatterns(source: Source, options: WorkOptions = {}): Promise<string[]> {
  const { bytes, url } = await readSource(source, { ...options, maxBytes: MAX_BYTES });
  try {
    if (isPng(bytes)) return await readPngPatterns(bytes, { signal: options.signal });
    if (isBmp(bytes)) return readBmpPatterns(bytes);
    const text = new TextDecoder().decode(bytes);
    if (isXbm(text)) return readXbmPatterns(text);
    refuseWrongKind(bytes, 'a BMP, XBM or PNG');
    throw new LoadError('unknown-format', 'The file is not a BMP, XBM or PNG.');
  } catch (error) {
    if (error instanceof LoadError) error.url = url;
    throw error;
  }
}
