import { clearKeyed, type ColorKeyOptions } from '../../color/color-key.js';
import type { TiledImage } from '../../model/tiled/types.js';
import { toImageBitmap } from '../browser-images.js';
import { checkColorKey, decodeImage } from '../images.js';
import { checkImageSize } from '../limits.js';
import { LoadError } from '../load-error.js';
import { isPng, pngSize } from '../png.js';
import { readSource, type SourceFile } from '../source.js';
import { readDocument } from './document.js';
import { Folder, tidy } from './folder.js';
import { Budget } from './limits.js';
import { numberIn, textIn, type Raw } from './raw.js';

/** One of Tiled's files, and the address or path that its own references start from. */
export interface TiledDocument {
  raw: Raw;
  url: string;
}

export interface FilesOptions extends ColorKeyOptions {
  signal: AbortSignal;
  onProgress(fraction: number): void;
}

/** Browsers fail requests when thousands wait at once. */
const LANES = 24;

const isAddress = (text: string) => /^(https?:\/\/|data:)/i.test(text);
const originOf = (url: string) => (isAddress(url) ? new URL(url).origin : '');
const shown = (url: string) => (/^data:/i.test(url) ? 'data:…' : url);

/** Tiled also reads a key as `RGB` or `AARRGGBB`, with or without its #. */
const keyIn = (owner: Raw) =>
  textIn(owner, 'transparentcolor').replace(/^#?(?:ff(?=.{6}$))?([\da-f]{3}|[\da-f]{6})$/i, '#$1');

/** Gets the files that a map refers to, each once. */
export class Files {
  readonly budget = new Budget();
  private readonly folder: Folder;
  private readonly loads = new Map<string, Promise<unknown>>();
  private readonly lanes: Promise<unknown>[] = [];
  private finished = 0;

  constructor(
    private readonly mapUrl: string,
    given: readonly File[],
    private readonly options: FilesOptions,
  ) {
    this.folder = new Folder(given);
  }

  /** Where a reference leads from the file at `from`. */
  resolve(reference: string, from: string): string {
    if (isAddress(reference)) return reference;
    const path = reference.replaceAll('\\', '/');
    if (!/^https?:/i.test(from)) {
      const isAbsolute = /^([a-z]:)?\//i.test(path);
      return isAbsolute ? path : tidy(`${from || '_'}/../${path}`);
    }
    // A reference is a file name, in which these mean nothing special.
    const escaped = path.replace(/%(?![\da-f]{2})|[?#:]/gi, encodeURIComponent);
    return URL.canParse(escaped, from) ? new URL(escaped, from).href : path;
  }

  document(kind: 'tileset' | 'template', url: string): Promise<TiledDocument> {
    return this.load(kind, url, '', async (file) => {
      const raw = readDocument(file.bytes, kind);
      const next = kind === 'tileset' ? raw.source : (raw.object as Raw | undefined)?.template;
      if (!next) return { raw, url: file.url };
      throw new LoadError(
        'damaged',
        `It refers on to the ${kind} "${next}", which could be a cycle.`,
      );
    });
  }

  /** The image that a tileset, tile or layer names, if it names one. */
  async image(owner: Raw, from: string): Promise<TiledImage | undefined> {
    const reference = textIn(owner, 'image');
    if (!reference) return undefined;
    const { keyFormat, signal } = this.options;
    const ownKey = keyIn(owner);
    const colorKey = ownKey || this.options.colorKey;
    return this.load('image', this.resolve(reference, from), ownKey, async ({ bytes }) => {
      const key = checkColorKey({ colorKey, keyFormat });
      const pay = ({ width, height }: TiledImage) => {
        checkImageSize(width, height);
        this.budget.spend('pixels of images', width * height);
      };
      if (isPng(bytes)) pay(pngSize(bytes));
      const image = (await decodeImage(bytes, signal)) ?? (await leaveToCanvas(bytes, owner));
      if (!isPng(bytes)) pay(image);
      // Tiled's key takes only opaque pixels, so a black one spares soft shadows.
      if (key && 'data' in image && image.data) clearKeyed(image.data, key, ownKey ? 255 : 0);
      return image;
    });
  }

  private load<Result>(
    kind: string,
    url: string,
    variant: string,
    read: (file: SourceFile) => Promise<Result>,
  ): Promise<Result> {
    const key = `${kind} ${variant} ${url}`;
    if (!this.loads.has(key)) {
      this.budget.spend('files');
      const lane = this.loads.size % LANES;
      const result = Promise.resolve(this.lanes[lane]).then(async () => {
        try {
          return await read(await this.open(url));
        } catch (error) {
          if (!(error instanceof LoadError)) throw error;
          const message = `The ${kind} ${shown(url)} could not be read. ${error.message}`;
          throw new LoadError(error.code, message, { url: shown(url), cause: error });
        } finally {
          this.options.onProgress(++this.finished / (this.loads.size + 1));
        }
      });
      this.loads.set(key, (this.lanes[lane] = result));
    }
    return this.loads.get(key) as Promise<Result>;
  }

  private async open(url: string): Promise<SourceFile> {
    const { signal } = this.options;
    if (isAddress(url)) {
      // Someone else's map must not be able to use the visitor's cookies.
      const isOwn = URL.canParse(url) && originOf(url) === originOf(this.mapUrl);
      return readSource(url, { signal, credentials: isOwn ? 'same-origin' : 'omit' });
    }
    const file = this.folder.find(url);
    if (file) return readSource(file, { signal });
    throw new LoadError(
      'missing',
      'It is not among the files given. Give the map together with all that it uses.',
    );
  }
}

async function leaveToCanvas(bytes: Uint8Array, owner: Raw): Promise<TiledImage> {
  if (!('createImageBitmap' in globalThis)) {
    return { width: numberIn(owner, 'imagewidth', 0), height: numberIn(owner, 'imageheight', 0) };
  }
  const drawable = await toImageBitmap(bytes);
  return { width: drawable.width, height: drawable.height, drawable };
}
