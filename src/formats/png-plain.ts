import { FIRST_CHUNK, readHeader, typeAt, viewOf } from './png-chunks.js';

/**
 * Whether browsers read a PNG as we do: it is whole, has at most 8 bits a sample, and is neither
 * animated nor turned. Throws for a header that is not valid, or past the limits.
 */
export function isPlainPng(bytes: Uint8Array): boolean {
  if (readHeader(bytes).depth > 8) return false;
  const view = viewOf(bytes);
  for (let at = FIRST_CHUNK; at + 8 <= bytes.length; at += 12 + view.getUint32(at)) {
    const type = typeAt(bytes, at);
    if (['IEND', 'acTL', 'eXIf'].includes(type)) return type === 'IEND';
  }
  return false;
}
