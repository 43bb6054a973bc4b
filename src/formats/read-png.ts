import { asPart, runSliced, type WorkOptions } from '../model/slices.js';
import { readChunks } from './png-chunks.js';
import { decodeRows, inflatedSize, type Png } from './png.js';

/** A native inflater cannot pause, so it gets little at a time, and no image larger than this. */
const FEED_BYTES = 2 ** 15;
const MOST_AT_ONCE = 2 ** 25;

/** Several times faster than inflating in script. Null unless the data gives just `size` bytes. */
async function inflateNatively(data: Uint8Array, size: number): Promise<Uint8Array | null> {
  const rows = new Uint8Array(size);
  const { readable, writable } = new DecompressionStream('deflate');
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  const feed = async () => {
    for (let at = 0; at < data.length; at += FEED_BYTES) {
      await writer.write(data.subarray(at, at + FEED_BYTES) as Uint8Array<ArrayBuffer>);
    }
    await writer.close();
  };
  const drain = async () => {
    for (let length = 0; ;) {
      const { done, value } = await reader.read();
      if (done) return length === size ? rows : null;
      rows.set(value, length);
      length += value.length;
    }
  };
  return Promise.all([drain(), feed()]).then(
    ([result]) => result,
    () => null,
  );
}

/** Decodes any PNG to its exact samples. Rejects with a `LoadError` unless aborted. */
export async function readPng(bytes: Uint8Array, options: WorkOptions): Promise<Png> {
  const file = await runSliced(asPart(readChunks(bytes), 0, 0.1), options);
  const size = inflatedSize(file);
  let rows = size <= MOST_AT_ONCE ? await inflateNatively(file.data, size) : null;
  if (!rows) {
    const { inflateImage } = await import('./png-inflate.js');
    rows = await runSliced(asPart(inflateImage(file.data, size), 0.1, 0.7), options);
  }
  return runSliced(asPart(decodeRows(file, rows), 0.7, 1), options);
}
