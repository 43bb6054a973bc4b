// Spells out an ID buffer's pixel, bit by bit, and the arithmetic that turns it into a tile.
import { css, html, type TemplateResult } from 'lit';
import { formatColor, RGB565, RGB888, type TileHit, type TileMap } from '../../components/index.js';

const CHANNELS = ['red', 'green', 'blue'] as const;
const FIRST_ID16 = 2048;

const PAGED = 'This map has more tiles than the pixel can name, so a page table gives the tile.';

const MODES = {
  id16: {
    format: RGB565,
    rule: 'index = pixel − 2048',
    decode(pixel: number, { width, height }: TileMap) {
      if (width * height > 2 ** 16 - FIRST_ID16) return PAGED;
      const index = pixel - FIRST_ID16;
      return `${pixel} − 2048 = index ${index} → tile ${index % width}, ${Math.floor(index / width)}`;
    },
  },
  direct: {
    format: RGB888,
    rule: 'red is 128, green is x, blue is y',
    decode(pixel: number, { width, height }: TileMap) {
      if (Math.max(width, height) > 256) return PAGED;
      return `green is x, blue is y → tile ${(pixel >> 8) & 255}, ${pixel & 255}`;
    },
  },
};

export const bitStyles = css`
  .pixel {
    display: grid;
    align-content: start;
    gap: 0.375rem;
  }
  .swatch {
    width: 1.125rem;
    height: 1.125rem;
    border: 1px solid var(--outline);
    border-radius: 0.25rem;
  }
  .channels,
  .bits {
    display: flex;
    gap: 1px;
    font: 0.75rem / 1.9 var(--mono);
    text-align: center;
  }
  .channels {
    gap: 0.375rem;
  }
  .bits > * {
    flex: 1;
    border-radius: 2px;
    background: var(--well);
  }
  .bits .one {
    color: var(--panel);
    background: var(--channel);
  }
  .channel {
    color: var(--channel);
  }
  .red {
    --channel: light-dark(#b8342c, #ff9d94);
  }
  .green {
    --channel: light-dark(#23733a, #86d996);
  }
  .blue {
    --channel: light-dark(#2a5fc0, #94bdff);
  }
`;

/** The bits of one mode's pixel. Zero is the pixel where there is no tile. */
export function pixelBits(
  mode: TileHit['mode'],
  pixel: number,
  map: TileMap | null | undefined,
  heading: TemplateResult,
) {
  const { format, rule, decode } = MODES[mode];
  const channels = CHANNELS.map((name) => {
    const { mask, shift, bits } = format[name];
    const value = (pixel & mask) >>> shift;
    const digits = [...value.toString(2).padStart(bits, '0')];
    return html`
      <div class="channel ${name}" style="flex: ${bits}">
        <div class="bits">
          ${digits.map((bit) => html`<span class=${bit === '1' ? 'one' : ''}>${bit}</span>`)}
        </div>
        ${name} ${value}
      </div>
    `;
  });
  return html`
    <div class="pixel" data-mode=${mode}>
      <div class="toolbar">
        ${heading}
        <span class="swatch" style="background: ${formatColor(format.unpack(pixel))}"></span>
        <code>0x${pixel.toString(16)}</code>
      </div>
      <div class="channels">${channels}</div>
      <p class="hint">${pixel && map ? decode(pixel, map) : `On a tile, ${rule}.`}</p>
    </div>
  `;
}
