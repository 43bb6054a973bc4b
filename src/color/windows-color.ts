// Windows, Delphi and Visual Basic keep red in the low byte: 0x00BBGGRR.
import { BGR888 } from './named-formats.js';
import type { Rgb } from './rgb.js';

/** The colour 0xRRGGBB of a Windows colour number. */
export function fromWindowsColor(number: number): Rgb {
  if (number !== (number & 0xffffff)) {
    throw new RangeError(
      `Expected a Windows colour number from 0 to 16777215 (0x00FFFFFF), got ${number}.`,
    );
  }
  return BGR888.unpack(number);
}

/** The Windows colour number of a colour 0xRRGGBB. */
export function toWindowsColor(color: Rgb): number {
  return BGR888.pack(color);
}

/** Writes a colour 0xRRGGBB as `0x00BBGGRR`. */
export function formatWindowsColor(color: Rgb): string {
  return `0x${toWindowsColor(color).toString(16).toUpperCase().padStart(8, '0')}`;
}
