/** A BMP put together field by field. `pixels` is its raw pixel data. */
export function makeBmp({
  header = 40,
  width = 8,
  height = 8,
  depth = 1,
  compression = 0,
  masks = [],
  colors = [],
  pixels,
  extra = [],
  fileBytes = undefined,
}) {
  const le = (value, size) => Array.from({ length: size }, (_, n) => (value >> (8 * n)) & 255);
  const side = header === 12 ? 2 : 4;
  const fields = [
    ...[le(header, 4), le(width, side), le(height, side), le(1, 2), le(depth, 2)],
    ...[le(compression, 4), Array(12).fill(0), le(colors.length, 4), le(0, 4)],
    ...masks.map((mask) => le(mask, 4)),
  ].flat();
  const length = header + (header === 40 ? 4 * masks.length : 0);
  const info = Array.from({ length }, (_, n) => fields[n] ?? 0);
  const table = colors.flatMap((color) => le(color, header === 12 ? 3 : 4));
  const start = 14 + info.length + table.length;
  const size = fileBytes ?? start + pixels.length + extra.length;
  const fileHeader = [0x42, 0x4d, le(size, 4), le(0, 4), le(start, 4)];
  return Uint8Array.from([fileHeader, info, table, pixels, extra].flat(2));
}

/** A pattern's rows, bottom up unless told, with `ink` and `paper` as pixel values. */
export function rowsOf(pattern, depth, ink, paper, isTopDown = false) {
  const rows = pattern.match(/../g).map((row) => {
    const cells = [...parseInt(row, 16).toString(2).padStart(8, '0')];
    const pixels = cells.map((cell) => (+cell ? ink : paper).toString(2).padStart(depth, '0'));
    const bits = pixels.map((pixel) => (depth > 8 ? pixel.match(/.{8}/g).reverse() : pixel));
    const bytes = bits.flat().join('').padEnd(32, '0').match(/.{8}/g);
    return bytes.map((byte) => parseInt(byte, 2));
  });
  return (isTopDown ? rows : rows.reverse()).flat();
}
