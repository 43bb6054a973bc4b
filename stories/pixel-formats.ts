import { css, html, render } from 'lit';
import { live } from 'lit/directives/live.js';
import {
  formatColor,
  formatWindowsColor,
  parseTypedColor,
  PIXEL_FORMATS,
  PixelFormat,
  reduceColor,
  RGB565,
} from '../components/index.js';
import type { Story } from './app/story.js';
import { mapsOn } from './parts/maps.js';
import { bitStyles } from './parts/pixel-bits.js';
import { readout } from './parts/readout.js';

const CHANNELS = ['red', 'green', 'blue'] as const;
const PRESETS = { ...PIXEL_FORMATS, RGB332: new PixelFormat(0xe0, 0x1c, 0x03) };

const hex = (value: number) => `0x${value.toString(16).toUpperCase()}`;
const masksOf = (format: PixelFormat) => CHANNELS.map((name) => hex(format[name].mask));

function readMask(text: string): number {
  const digits = /^(?:0x|\$|#|&h)?([\da-f]+)$/i.exec(text.replace(/[\s_]/g, ''))?.[1];
  if (!digits) throw new RangeError(`Expected a mask in hex, such as 0xF800, got "${text}".`);
  return parseInt(digits, 16);
}

/** A packed pixel from its highest bit down, each bit in its channel's colour. */
function bitRow(format: PixelFormat, pixel: number) {
  const used = Math.max(...CHANNELS.map((name) => format[name].shift + format[name].bits));
  const places = [...Array(Math.ceil(used / 8) * 8).keys()].reverse();
  const bit = (place: number) => {
    const channel = CHANNELS.find((name) => (format[name].mask >>> place) & 1);
    const isOne = (pixel >>> place) & 1;
    return html`<span class="channel ${channel} ${isOne ? 'one' : ''}"
      >${channel ? isOne : '·'}</span
    >`;
  };
  return html`<div class="bits">${places.map(bit)}</div>`;
}

function describe(format: PixelFormat, color: number) {
  const pixel = format.pack(color);
  return html`
    ${bitRow(format, pixel)}
    ${readout({
      ...Object.fromEntries(
        CHANNELS.map((name) => [name, `shift ${format[name].shift}, ${format[name].bits} bits`]),
      ),
      Packed: hex(pixel),
      Unpacked: formatColor(format.unpack(pixel)),
      'Windows number': formatWindowsColor(color),
    })}
  `;
}

export const pixelFormats: Story = {
  title: 'Pixel formats',
  summary:
    'Three masks make a pixel format. Type your own to see its shifts and bits, and the island in the colours that it can store.',
  keywords: 'masks 565 555 888 BGR 16-bit pack unpack Windows colour color number',
  html: `
    <iso-map id="isle" generate="island" size="96" shading="none" projection="top-down"
      alt="An island in the colours of the format"></iso-map>`,
  script: `
const { PixelFormat } = IsoMapElements;
const format = new PixelFormat(
  0xf800, 0x07e0, 0x001f,
);
console.log(format.green.shift);`,
  styles: css`
    ${bitStyles}
    .notes .readout {
      grid-template-columns: repeat(auto-fit, minmax(max(7.5rem, 30%), 1fr));
    }
    .typed {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(7rem, 1fr));
      gap: 0.5rem 1rem;
    }
    .typed label {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
    }
    .typed input {
      font-family: var(--mono);
    }
    .fault {
      color: var(--danger);
    }
  `,

  setup({ stage, notes }) {
    const [view] = mapsOn(stage);
    let original = view.map?.palette.clone();
    let typed = [...masksOf(RGB565), '#e8833a'];

    function recolour(format: PixelFormat) {
      const reduce = (color: string) => formatColor(reduceColor(parseTypedColor(color), format));
      for (let index = 0; original && index < 256; index++) {
        const { foreground, background } = original.get(index);
        view.map?.palette.set(index, {
          foreground: reduce(foreground),
          background: reduce(background),
          sprite: null,
        });
      }
    }

    function result() {
      try {
        const [red, green, blue] = typed.slice(0, 3).map(readMask);
        const format = new PixelFormat(red, green, blue);
        recolour(format);
        return describe(format, parseTypedColor(typed[3]));
      } catch (error) {
        return html`<p class="fault" role="alert">${(error as Error).message}</p>`;
      }
    }

    function show(texts = typed) {
      typed = texts;
      const fields = ['Red mask', 'Green mask', 'Blue mask', 'Colour'].map((label, at) => {
        const type = ({ target }: Event) =>
          show(typed.with(at, (target as HTMLInputElement).value));
        return html`<label>
          <span class="eyebrow">${label}</span>
          <input type="text" spellcheck="false" .value=${live(typed[at])} @input=${type} />
        </label>`;
      });
      const presets = Object.entries(PRESETS).map(([name, format]) => {
        const preset = [...masksOf(format), typed[3]];
        const isChosen = `${preset}` === `${typed}`;
        return html`<button aria-pressed=${isChosen} @click=${() => show(preset)}>${name}</button>`;
      });
      render(
        html`<div class="toolbar">${presets}</div>
          <div class="typed">${fields}</div>
          ${result()}`,
        notes,
      );
    }

    view.addEventListener('load', () => {
      original = view.map?.palette.clone();
      show();
    });
    show();
  },
};
