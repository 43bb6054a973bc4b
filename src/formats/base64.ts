/** Bytes in one call, well under the most arguments that a function may take. */
const TEXT_STEP = 8192;

export function toBase64(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += TEXT_STEP) {
    text += String.fromCharCode.apply(null, bytes.subarray(at, at + TEXT_STEP) as never);
  }
  return btoa(text);
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
