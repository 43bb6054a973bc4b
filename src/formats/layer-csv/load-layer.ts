import type { DataLayer } from '../../model/data-layers.js';
import type { ScaleOptions } from '../../model/color-scale.js';
import { runSliced, type Work, type WorkOptions } from '../../model/slices.js';
import type { TileMap } from '../../model/tile-map.js';
import { findSeparator } from '../elevation/csv-cells.js';
import { NumberReader, withNumbers } from '../elevation/numbers.js';
import { LoadError } from '../load-error.js';
import { readSource, type Source } from '../source.js';
import { refuseWrongKind } from '../wrong-kind.js';
import { readColumns, findColumns } from './columns.js';
import { readGrid } from './grid.js';

export interface LoadLayerOptions extends WorkOptions {
  /** The layer's name. Default: that of its column, or else `value`. */
  name?: string;
  /** The column of values, when the file has several. Default: the one called `name` or `value`. */
  column?: string;
  scale?: ScaleOptions;
}

/** Values, unlike heights, can be of any size and can be shares or money. */
class ValueReader extends NumberReader {
  protected override longestWhole(): number {
    return 3;
  }

  override read(text: string, start: number, end: number): number {
    if (text[start] <= '9' && text[start] >= '0' && text[end - 1] <= '9' && text[end - 1] >= '0') {
      if (!text.slice(start, end).includes(' ')) return super.read(text, start, end);
    }
    const bare = text
      .slice(start, end)
      .replace(/^(-?)[$€£¥]\s*(?=.)|(?<=\d)\s*[%$€£¥]$/g, '$1')
      .replace(/(?<=\d) (?=\d{3}\b)/g, '\u00a0');
    return super.read(bare, 0, bare.length);
  }
}

/**
 * Sets a data layer from a CSV file: a grid the size of the map, or columns of x, y and a value.
 * Rejects with a `LoadError`, changing nothing, unless aborted.
 */
export async function loadLayer(
  map: TileMap,
  source: Source,
  options: LoadLayerOptions = {},
): Promise<DataLayer> {
  const { bytes, url } = await readSource(source, { signal: options.signal });
  try {
    const { name = 'value', values } = await runSliced(read(map, bytes, options), options);
    options.onProgress?.(1);
    return map.data.set(options.name ?? name, values, options.scale);
  } catch (error) {
    if (!(error instanceof LoadError)) throw error;
    const message = error.message.replace(/\bheight/g, 'value').replace('a map or ', '');
    throw new LoadError(error.code, message, { url, cause: error });
  }
}

function* read(
  { grid }: TileMap,
  bytes: Uint8Array,
  options: LoadLayerOptions,
): Work<{ name?: string; values: Float64Array }> {
  refuseWrongKind(bytes, 'a CSV file');
  const text = new TextDecoder().decode(bytes);
  const guess = yield* findSeparator(text);
  const columns = findColumns(text, guess, grid, options);
  const separator = columns?.separator ?? guess;
  const values = yield* withNumbers(
    separator === ';' ? ',' : '.',
    (numbers) =>
      columns
        ? readColumns(text, columns, grid, numbers)
        : readGrid(text, separator, grid, numbers),
    ValueReader,
  );
  return { name: columns?.name, values };
}
