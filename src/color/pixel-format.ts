import type { Rgb } from './rgb.js';

/** Where one channel lies in a pixel. */
export interface Channel {
  readonly mask: number;
  /** The mask's trailing zeros. */
  readonly shift: number;
  /** The mask's count of ones. */
  readonly bits: number;
}

function channelOf(name: string, mask: number): Channel {
  if (!Number.isInteger(mask) || mask < -(2 ** 31) || mask >= 2 ** 32) {
    throw new RangeError(
      `The ${name} mask must be a whole number of at most 32 bits, got ${mask}.`,
    );
  }
  if (mask === 0) throw new RangeError(`The ${name} mask is zero.`);
  const shift = 31 - Math.clz32(mask & -mask);
  const bits = 32 - Math.clz32(mask >>> shift);
  if (mask >>> shift !== 2 ** bits - 1) {
    throw new RangeError(`The ${name} mask 0x${(mask >>> 0).toString(16)} has a gap in its bits.`);
  }
  return { mask: mask >>> 0, shift, bits };
}

/** Narrows by dropping low bits and widens by repeating high ones, so white stays white. */
function resize(value: number, fromBits: number, toBits: number): number {
  let resized = 0;
  for (let shift = toBits - fromBits; shift > -fromBits; shift -= fromBits) {
    resized |= shift >= 0 ? value << shift : value >>> -shift;
  }
  return resized;
}

const packChannel = ({ shift, bits }: Channel, value: number) =>
  resize(value & 255, 8, bits) << shift;

const unpackChannel = ({ mask, shift, bits }: Channel, pixel: number) =>
  resize((pixel & mask) >>> shift, bits, 8);

/** A way to store a colour in up to 32 bits, given by three channel masks. */
export class PixelFormat {
  readonly red: Channel;
  readonly green: Channel;
  readonly blue: Channel;

  constructor(redMask: number, greenMask: number, blueMask: number) {
    this.red = channelOf('red', redMask);
    this.green = channelOf('green', greenMask);
    this.blue = channelOf('blue', blueMask);
    const shared = (redMask & greenMask) | (redMask & blueMask) | (greenMask & blueMask);
    if (shared) throw new RangeError(`The masks overlap at 0x${(shared >>> 0).toString(16)}.`);
  }

  /** The pixel for a colour 0xRRGGBB. */
  pack(color: Rgb): number {
    const { red, green, blue } = this;
    return (
      (packChannel(red, color >> 16) |
        packChannel(green, color >> 8) |
        packChannel(blue, color)) >>>
      0
    );
  }

  /** The colour 0xRRGGBB of a pixel. */
  unpack(pixel: number): Rgb {
    const { red, green, blue } = this;
    return (
      (unpackChannel(red, pixel) << 16) |
      (unpackChannel(green, pixel) << 8) |
      unpackChannel(blue, pixel)
    );
  }
}

export const RGB565 = new PixelFormat(0xf800, 0x07e0, 0x001f);
export const RGB888 = new PixelFormat(0xff0000, 0x00ff00, 0x0000ff);
