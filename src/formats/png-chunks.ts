// The container of a PNG. Ready-made decoders inflate without a limit and cannot pause.
import type { Work } from '../model/slices.js';
import { checkImageSize } from './limits.js';
import { LoadError } from './load-error.js';

export interface PngChunks {
  width: number;
  height: number;
  /** Bits a sample. */
  depth: number;
  /** Samples a pixel, as stored. */
  channels: number;
  isInterlaced: boolean;
  /** Red, green, blue and alpha for each index of an indexed image. */
  palette?: Uint8Array;
  /** The samples of the one colour that is transparent. */
  clearColor?: number[];
  /** The compressed rows. */
  data: Uint8Array;
}

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47];
export const FIRST_CHUNK = 8;
const HEADER_END = 33;
const INDEXED = 3;
const COLOR_TYPES: Record<number, { channels: number; depths: number[] } | undefined> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  [INDEXED]: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};

const CHECKSUM_STEP = 1 << 18;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

export const damagedPng = (fault: string, cause?: unknown): LoadError =>
  new LoadError('damaged', `The PNG is damaged: ${fault}.`, { cause });

const cutShort = () => damagedPng('it is cut short');
export const viewOf = (bytes: Uint8Array) =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
export const typeAt = (bytes: Uint8Array, chunk: number) =>
  String.fromCharCode(bytes[chunk + 4], bytes[chunk + 5], bytes[chunk + 6], bytes[chunk + 7]);

export const isPng = (bytes: Uint8Array): boolean =>
  SIGNATURE.every((byte, at) => bytes[at] === byte);

/** The size that a PNG declares, without decoding it. */
export function pngSize(bytes: Uint8Array): { width: number; height: number } {
  if (!isPng(bytes)) throw new LoadError('unknown-format', 'The file is not a PNG.');
  if (bytes.length < HEADER_END) throw cutShort();
  if (typeAt(bytes, FIRST_CHUNK) !== 'IHDR') throw damagedPng('it has no header');
  return { width: viewOf(bytes).getUint32(16), height: viewOf(bytes).getUint32(20) };
}

export function readHeader(bytes: Uint8Array) {
  const { width, height } = pngSize(bytes);
  checkImageSize(width, height);
  const [depth, colorType, compression, filtering, interlace] = bytes.subarray(24, 29);
  const { channels = 0, depths = [] } = COLOR_TYPES[colorType] ?? {};
  if (!width || !height || !depths.includes(depth) || compression || filtering || interlace > 1) {
    throw damagedPng('its header is not valid');
  }
  return { width, height, depth, channels, colorType, isInterlaced: interlace === 1 };
}

/** Finds and checks the chunks that say what the pixels are. The rest are never opened. */
export function* readChunks(bytes: Uint8Array): Work<PngChunks> {
  const { colorType, ...header } = readHeader(bytes);
  const view = viewOf(bytes);
  const data = new Uint8Array(bytes.length);
  let dataLength = 0;
  let colors: Uint8Array = new Uint8Array();
  let alphas: Uint8Array = new Uint8Array();
  for (let at = FIRST_CHUNK, end; ; at = end + 4) {
    if (at + 8 > bytes.length) throw cutShort();
    const type = typeAt(bytes, at);
    if (type === 'IEND') break;
    end = at + 8 + view.getUint32(at);
    if (end + 4 > bytes.length) throw cutShort();
    yield at / bytes.length;
    if (!['IHDR', 'PLTE', 'tRNS', 'IDAT'].includes(type)) continue;
    let crc = -1;
    for (let from = at + 4; from < end; from += CHECKSUM_STEP) {
      crc = extendCrc(crc, bytes.subarray(from, Math.min(from + CHECKSUM_STEP, end)));
      yield from / bytes.length;
    }
    if (~crc !== view.getInt32(end)) throw damagedPng(`its ${type} chunk fails its checksum`);
    const body = bytes.subarray(at + 8, end);
    if (type === 'PLTE') colors = body.subarray(0, 256 * 3);
    if (type === 'tRNS') alphas = body;
    if (type === 'IDAT') {
      data.set(body, dataLength);
      dataLength += body.length;
    }
  }
  const chunks: PngChunks = { ...header, data: data.subarray(0, dataLength) };
  if (colorType === INDEXED) {
    chunks.palette = Uint8Array.from({ length: Math.floor(colors.length / 3) * 4 }, (_, at) =>
      at % 4 === 3 ? (alphas[at >> 2] ?? 255) : colors[at - (at >> 2)],
    );
  } else if (header.channels % 2 === 1 && alphas.length === header.channels * 2) {
    chunks.clearColor = Array.from({ length: header.channels }, (_, channel) =>
      viewOf(alphas).getUint16(channel * 2),
    );
  }
  return chunks;
}

export function extendCrc(crc: number, bytes: Uint8Array): number {
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return crc;
}
