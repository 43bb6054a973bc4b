import type { WorkOptions } from '../model/slices.js';
import { MAX_FILE_BYTES } from './limits.js';
import { LoadError, type LoadErrorCode } from './load-error.js';

/** An address, a `Blob` or `File`, or a file's bytes. */
export type Source = string | URL | Blob | ArrayBuffer | Uint8Array;

export interface SourceOptions extends WorkOptions {
  maxBytes?: number;
  credentials?: RequestCredentials;
}

export interface SourceFile {
  bytes: Uint8Array;
  /** The address after redirects, or the name of a `File`. Empty for bare bytes. */
  url: string;
}

/** Gets all of a file. Rejects with a `LoadError`, or with the signal's reason when aborted. */
export async function readSource(source: Source, options: SourceOptions = {}): Promise<SourceFile> {
  options.signal?.throwIfAborted();
  const file = await readAny(source, options).finally(() => options.signal?.throwIfAborted());
  if (file.bytes.length === 0) throw failure('empty', 'The file is empty.', file.url);
  return file;
}

async function readAny(source: Source, options: SourceOptions): Promise<SourceFile> {
  if (typeof source === 'string' || source instanceof URL) return download(source, options);
  if (source instanceof Blob) {
    const url = (source as File).webkitRelativePath || ((source as File).name ?? '');
    return { bytes: await collect(source.stream(), source.size, url, options), url };
  }
  const bytes = source instanceof ArrayBuffer ? new Uint8Array(source) : source;
  if (!(bytes instanceof Uint8Array)) {
    throw failure('bad-option', `Expected an address, a Blob or bytes, got ${source}.`, '');
  }
  checkSize(bytes.length, '', options);
  return { bytes, url: '' };
}

async function download(address: string | URL, options: SourceOptions): Promise<SourceFile> {
  const request = requestFor(address);
  const { signal, credentials } = options;
  const response = await fetch(request, { signal, credentials }).catch((cause) => {
    throw failure('network', explainRefusal(new URL(request.url)), request.url, cause);
  });
  const url = response.url || request.url;
  if (!response.ok) {
    response.body?.cancel().catch(ignore);
    const status = `${response.status} ${response.statusText}`.trim();
    throw failure('http', `The server answered ${status} for ${url}.`, url);
  }
  const size = Number(response.headers.get('content-length'));
  const bytes = response.body ? await collect(response.body, size, url, options) : new Uint8Array();
  return { bytes, url };
}

function requestFor(address: string | URL): Request {
  try {
    return new Request(address);
  } catch (cause) {
    throw failure('bad-option', `"${address}" is not a valid address.`, `${address}`, cause);
  }
}

/** Browsers keep the reason from scripts, so this goes by where the request went. */
function explainRefusal({ protocol, origin }: URL): string {
  const page = globalThis.location as Location | undefined;
  if (protocol === 'file:') {
    return page
      ? 'Browsers do not let a page read file:// addresses. Serve the page and the file over HTTP.'
      : 'A file:// address cannot be fetched. Read the file and pass its bytes.';
  }
  if (!protocol.startsWith('http')) return `The ${protocol} address could not be read.`;
  return page && page.origin !== origin
    ? `The request to ${origin} failed: either the network is down, or that server does not ` +
        'allow cross-origin requests (CORS) with an Access-Control-Allow-Origin header.'
    : `The request to ${origin} failed: the network or the server is down.`;
}

/** `size` is a hint: it is 0 when unknown, and too small when the server compresses. */
async function collect(
  stream: ReadableStream<Uint8Array>,
  size: number,
  url: string,
  options: SourceOptions,
): Promise<Uint8Array> {
  const reader = stream.getReader();
  try {
    checkSize(size, url, options);
    let bytes = new Uint8Array(size);
    for (let length = 0; ;) {
      const { done, value } = await reader.read().catch((cause) => {
        throw failure('network', 'The file stopped arriving before its end.', url, cause);
      });
      options.signal?.throwIfAborted();
      if (done) return bytes.subarray(0, length);
      const end = length + value.length;
      checkSize(end, url, options);
      if (end > bytes.length) {
        const larger = new Uint8Array(Math.min(end * 2, options.maxBytes ?? MAX_FILE_BYTES));
        larger.set(bytes);
        bytes = larger;
      }
      bytes.set(value, length);
      length = end;
      options.onProgress?.(size ? Math.min(length / size, 1) : length / (length + 4e6));
    }
  } finally {
    reader.cancel().catch(ignore);
  }
}

function checkSize(size: number, url: string, { maxBytes = MAX_FILE_BYTES }: SourceOptions): void {
  if (size > maxBytes) {
    throw failure('too-large', `The file is larger than the limit of ${maxBytes / 1e6} MB.`, url);
  }
}

function failure(code: LoadErrorCode, message: string, url: string, cause?: unknown): LoadError {
  return new LoadError(code, message, { url, cause });
}

/** Cancelling a stream that has failed rejects with the error that is already reported. */
function ignore(): void {}
