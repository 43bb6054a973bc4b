// The browser decodes off the main thread, and a `VideoFrame` hands over the pixels with no canvas
// between, so privacy settings leave them alone. `ImageDecoder` is rarer, and Firefox's darkens edges.
import type { Bitmap } from '../model/bitmap.js';
import { fromBase64 } from './base64.js';
import { checkImageSize } from './limits.js';
import { LoadError } from './load-error.js';

/** A PNG of one pixel that is nearly clear, its bytes, and where their checksum is. */
const FAINT_PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR4XmM4mWrMAgAEwgFmBLNmQwAAAABJRU5ErkJggg';
const FAINT_PIXEL = '201,101,51,4';
const CHECKSUM_AT = 54;

let exactness: Promise<boolean> | undefined;

export const toImageBitmap = (bytes: Uint8Array): Promise<ImageBitmap> =>
  createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]), {
    colorSpaceConversion: 'none',
    premultiplyAlpha: 'none',
  }).catch((cause) => {
    const message =
      'The browser cannot decode the image: it is damaged, or of a kind too new for it.';
    throw new LoadError('damaged', message, { cause });
  });

function swapRedAndBlue(pixels: Int32Array): void {
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at];
    if (pixel) pixels[at] = (pixel & ~0xff00ff) | ((pixel & 255) << 16) | ((pixel >> 16) & 255);
  }
}

/** Null where nothing gives the pixels as bytes. */
export async function decodeInBrowser(bytes: Uint8Array): Promise<Bitmap | null> {
  if (!('VideoFrame' in globalThis)) return null;
  const bitmap = await toImageBitmap(bytes);
  let frame: VideoFrame | undefined;
  try {
    checkImageSize(bitmap.width, bitmap.height);
    frame = new VideoFrame(bitmap, { timestamp: 0 });
    const { width, height } = frame.visibleRect!;
    const data = new Uint8Array(width * height * 4);
    // The browser's own conversion would round the colours of all that is partly clear.
    await frame.copyTo(data, /^(BGRA|RGBA)/.test(frame.format!) ? {} : { format: 'RGBA' });
    if (frame.format === 'BGRA') swapRedAndBlue(new Int32Array(data.buffer));
    return { width, height, data };
  } catch (error) {
    if (error instanceof LoadError) throw error;
    return null;
  } finally {
    frame?.close();
    bitmap.close();
  }
}

async function tryBrowser(): Promise<boolean> {
  const whole = fromBase64(FAINT_PNG);
  const [pixel, damaged] = await Promise.all(
    [whole, whole.with(CHECKSUM_AT, 0)].map((bytes) => decodeInBrowser(bytes).catch(() => null)),
  );
  return `${pixel?.data}` === FAINT_PIXEL && !damaged;
}

/** Whether this browser reads a PNG as the script does. WebKit rounds faint pixels; Firefox hides damage. */
export const isBrowserExact = (): Promise<boolean> => (exactness ??= tryBrowser());
