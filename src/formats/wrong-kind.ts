import { LoadError } from './load-error.js';

const EXPORT = 'Export it as an ESRI ASCII grid (.asc) or a 16-bit PNG.';

// Matched against the first bytes, each as the character of its own code.
const KINDS: [signature: RegExp, kind: string, advice?: string][] = [
  [/^\xff\xd8\xff/, 'a JPEG image', 'Save it as a PNG.'],
  [/^(II[*+]\0|MM\0[*+])/, 'a TIFF image', EXPORT],
  [/^GIF8[79]a/, 'a GIF image', 'Save it as a PNG.'],
  [/^RIFF.{4}WEBP/s, 'a WebP image', 'Save it as a PNG.'],
  [/^BM.{4}\0{4}/s, 'a BMP image', 'Save it as a PNG.'],
  [/^PK[^ -~]{2}/, 'a ZIP archive or a workbook', 'Unpack it, or save the sheet as CSV.'],
  [/^\xd0\xcf.\xe0/, 'an Office document', 'Save the sheet as CSV.'],
  [/^[^ -~]\x8b/, 'a gzip archive', 'Unpack it first.'],
  [/^%PDF-/, 'a PDF document'],
  [/^(\xff\xfe|\xfe\xff)/, 'UTF-16 text', 'Save it as UTF-8.'],
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer', 'Fetch the real file with git lfs pull.'],
  [
    /^[^<\w]*(?=<).*<(!doctype html|html|head|body|title|h1)\b/is,
    'an HTML page',
    'Check the address: the server may have sent an error page.',
  ],
  [/\0/, 'binary data of an unknown kind'],
  [/^(\xef\xbb\xbf)?\s*<[?!a-z]/i, 'XML of an unknown kind'],
  [/^(\xef\xbb\xbf)?\s*(\{|\[\s*[[{"\d\]-])/, 'JSON of an unknown kind'],
];

/** Throws when the bytes are a well-known kind of file other than plain text, naming the kind. */
export function refuseWrongKind(bytes: Uint8Array, expected: string): void {
  const start = String.fromCharCode(...bytes.subarray(0, 1024));
  const [, kind, advice = ''] = KINDS.find(([signature]) => signature.test(start)) ?? [];
  if (!kind) return;
  throw new LoadError('unknown-format', `The file is ${kind}, not ${expected}. ${advice}`.trim());
}
