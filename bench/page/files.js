// The test map's heights as each kind of file.
import { encode } from 'fast-png';

function rowsOf({ width, height, elevation }, separator) {
  return Array.from({ length: height }, (_, y) => {
    const row = elevation.subarray(y * width, (y + 1) * width);
    return `${Array.from(row, (z) => (z * 100).toFixed(1)).join(separator)}\n`;
  });
}

const png = (image) => new Blob([encode(image, { zlib: { level: 1 } })]);

/** Each gives the arguments of `loadMap`. */
export const FILES = {
  '16-bit PNG'({ width, height, elevation }) {
    const data = new Uint16Array(width * height).map((_, index) => elevation[index] * 100);
    return [png({ width, height, data, depth: 16, channels: 1 })];
  },
  'Terrarium PNG'({ width, height, elevation }) {
    const data = new Uint8Array(width * height * 3);
    elevation.forEach((z, index) => {
      const value = (z * 100 + 32768) * 256;
      for (let byte = 0; byte < 3; byte++) data[index * 3 + byte] = value >> (16 - byte * 8);
    });
    return [png({ width, height, data, channels: 3 }), { encoding: 'terrarium' }];
  },
  'ESRI grid'(world) {
    const header = `ncols ${world.width}\nnrows ${world.height}\nxllcorner 0\nyllcorner 0\ncellsize 100\n`;
    return [new Blob([header, ...rowsOf(world, ' ')])];
  },
  CSV: (world) => [new Blob(rowsOf(world, ','))],
};
