import { colord, Colord, type Plugin } from 'colord';
import hwb from 'colord/plugins/hwb';
import lab from 'colord/plugins/lab';
import lch from 'colord/plugins/lch';
import oklab from 'colord/plugins/oklab';
import oklch from 'colord/plugins/oklch';
import './css-color.js';
import { formatColor, parseColor, type Rgb } from './rgb.js';
import { fromWindowsColor } from './windows-color.js';

// A list of our own, since `extend` would teach these to `parseColor` as well.
const colorSpaces: Parameters<Plugin>[1] = { string: [], object: [] };
for (const plugin of [hwb, lab, lch, oklab, oklch]) plugin(Colord, colorSpaces);

function readCss(text: string): Rgb {
  const color = colorSpaces.string.map(([parse]) => parse(text)).find(Boolean);
  return parseColor(color ? colord(color).toRgbString() : text);
}

const readHex = (digits: string) => parseColor(`#${digits}`);
const readWindowsHex = (digits: string) => fromWindowsColor(parseInt(digits, 16));

const HEX = 'hex';
const WINDOWS = 'a Windows number';

/** Every way to write a colour. Some texts fit more than one. */
const NOTATIONS: [name: string, shape: RegExp, read: (text: string) => Rgb][] = [
  ['CSS', /^(#\w+|[a-z]+|[a-z]+\(.*\))$/, readCss],
  [HEX, /^([\da-f]{3}|[\da-f]{6}(?:ff)?)$/, readHex],
  [HEX, /^0x([\da-f]{6})$/, readHex],
  [WINDOWS, /^0x([\da-f]{1,8})$/, readWindowsHex],
  [WINDOWS, /^\$([\da-f]{1,8})$/, readWindowsHex],
  [WINDOWS, /^&h([\da-f]{1,8})&?$/, readWindowsHex],
  [WINDOWS, /^(00[\da-f]{6})$/, readWindowsHex],
  [WINDOWS, /^(0|-?[1-9]\d*)$/, (digits) => fromWindowsColor(Number(digits))],
];

/**
 * Reads what a person types in a colour field: a CSS colour, bare hex or a Windows number.
 * Throws a message fit to show them when the text is none of these, or could be two colours.
 */
export function parseTypedColor(text: string): Rgb {
  const typed = text.trim();
  const cleaned = typed.toLowerCase().replace(/;$/, '');
  const readings = new Map<Rgb, string>();
  let isOutOfRange = false;
  for (const [name, shape, read] of NOTATIONS) {
    const match = shape.exec(cleaned);
    try {
      if (match) readings.set(read(match[1]), name);
    } catch {
      isOutOfRange ||= name === WINDOWS;
    }
  }
  if (readings.size > 1) {
    const choices = [...readings].map(([color, name]) => `${formatColor(color)} as ${name}`);
    throw new RangeError(`"${typed}" could be ${choices.join(' or ')}. Write the one you mean.`);
  }
  for (const color of readings.keys()) return color;
  if (isOutOfRange) {
    throw new RangeError(
      `"${typed}" is outside the Windows colour numbers, 0 to 16777215 (0x00FFFFFF). ` +
        'A system colour, or one with alpha, must be written as #rrggbb.',
    );
  }
  throw new RangeError(
    `Expected an opaque colour such as #4a7c3f, olive or 0x003F7C4A, got "${typed}".`,
  );
}
