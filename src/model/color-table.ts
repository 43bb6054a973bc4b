import { formatColor, mixColors, parseColor, type Rgb } from '../color/rgb.js';
import type { ColorScale, Scheme } from './color-scale.js';
import { clamp } from './math.js';

// Viridis and magma are by Stéfan van der Walt and Nathaniel Smith, and cividis by Nuñez, Anderton
// and Renslow. Blues and the diverging schemes are from ColorBrewer, by Cynthia Brewer. The
// categorical ones are by Masataka Okabe and Kei Ito, and by Paul Tol.
const COLORS: Record<Scheme, string> = {
  viridis: '440154 482173 433e85 38588c 2d708e 25858e 1e9b8a 2ab07f 52c569 86d549 c2df23 fde725',
  cividis: '002051 083069 24416e 44516d 5f626e 757372 898477 9d9778 b4aa73 d0be67 ecd354 fdea45',
  magma: '000004 120d31 331067 59157e 7e2482 a3307e c83e73 e95462 fa7d5e fea973 fed395 fcfdbf',
  blues: 'f7fbff deebf7 c6dbef 9ecae1 6baed6 4292c6 2171b5 08519c 08306b',
  'blue-red': '053061 2166ac 4393c3 92c5de d1e5f0 f7f7f7 fddbc7 f4a582 d6604d b2182b 67001f',
  'purple-orange': '2d004b 542788 8073ac b2abd2 d8daeb f7f7f7 fee0b6 fdb863 e08214 b35806 7f3b08',
  'brown-teal': '543005 8c510a bf812d dfc27d f6e8c3 f5f5f5 c7eae5 80cdc1 35978f 01665e 003c30',
  'okabe-ito': 'e69f00 56b4e9 009e73 f0e442 0072b2 d55e00 cc79a7 000000',
  muted: 'cc6677 332288 ddcc77 117733 88ccee 882255 44aa99 999933 aa4499',
};

/** The slot of a tile that has no value. */
export const NO_VALUE = 0;
/** On a categorical scale, the slot of a value that is none of its categories. */
export const OTHER_VALUE = 255;

const MIDDLE = 128;
const OTHER_COLOR = 0x5c5c5c;

export interface LegendStop {
  value: number;
  label: string;
  /** `#rrggbb`. */
  color: string;
  /** Where it is along the legend, from 0 at slot 1 to 1 at the last slot or category. */
  position: number;
}

/** A scale, worked out for drawing. */
export interface ColorTable {
  /** 256 colours as 0xRRGGBB. The first is for no value, and a ramp fills the rest. */
  colors: Uint32Array;
  /** A value's place in `colors`. */
  slotOf(value: number): number;
  /** Each category, or the two ends and the middle of a ramp. */
  stops: LegendStop[];
}

function rampColor(colors: Rgb[], position: number): Rgb {
  const at = position * (colors.length - 1);
  return mixColors(colors[Math.floor(at)], colors[Math.ceil(at)], at % 1);
}

/** When the colours run out they come round again, lighter and darker by turns. */
function categoryColor(colors: Rgb[], place: number): Rgb {
  const round = Math.floor(place / colors.length);
  const color = colors[place % colors.length];
  if (round === 0) return color;
  return mixColors(color, round % 2 ? 0xffffff : 0x303030, round / (round + 1.5));
}

/** Four digits, or as many as tell the stops apart. */
function labelsOf(values: number[], unit: string): string[] {
  const round = (value: number, digits: number) =>
    Math.abs(value) >= 10 ** digits ? Math.round(value) : Number(value.toPrecision(digits));
  let digits = 4;
  while (digits < 17 && new Set(values.map((value) => round(value, digits))).size < 3) digits++;
  const gap = /^[%°]?$/.test(unit) ? '' : ' ';
  return values.map((value) => `${round(value, digits)}${gap}${unit}`);
}

/** The lookup table and the legend of a scale. */
export function colorTable(scale: ColorScale): ColorTable {
  const given =
    typeof scale.colors === 'string'
      ? COLORS[scale.colors].split(' ').map((hex) => parseInt(hex, 16))
      : scale.colors.map(parseColor);
  const colors = new Uint32Array(256).fill(OTHER_COLOR);
  colors[NO_VALUE] = parseColor(scale.noValue);
  const fill = scale.type === 'categorical' ? fillCategories : fillRamp;
  return { colors, ...fill(scale, given, colors) };
}

function fillCategories({ categories }: ColorScale, given: Rgb[], colors: Uint32Array) {
  const slots = new Map([[NaN, NO_VALUE]]);
  const stops = categories.map((category, place) => {
    slots.set(category.value, place + 1);
    colors[place + 1] = categoryColor(given, place);
    const position = place / (categories.length - 1) || 0;
    return { ...category, color: formatColor(colors[place + 1]), position };
  });
  return { stops, slotOf: (value: number) => slots.get(value) ?? OTHER_VALUE };
}

function fillRamp(scale: ColorScale, given: Rgb[], colors: Uint32Array) {
  const [first, last] = scale.domain;
  const isBent = scale.type === 'diverging' && (scale.middle - first) * (last - scale.middle) > 0;
  const middle = isBent ? scale.middle : first / 2 + last / 2;
  for (let slot = 1; slot < 256; slot++) colors[slot] = rampColor(given, (slot - 1) / 254);
  const slotOf = (value: number) => {
    if (Number.isNaN(value)) return NO_VALUE;
    const above = (value - middle) / (last - middle);
    const share = above >= 0 ? above : (value - middle) / (middle - first);
    return MIDDLE + Math.round(clamp(share, -1, 1) * (MIDDLE - 1));
  };
  const values = [first, middle, last];
  const stops = labelsOf(values, scale.unit).map((label, at) => {
    const value = values[at];
    return { value, label, color: formatColor(colors[slotOf(value)]), position: at / 2 };
  });
  return { stops, slotOf };
}
