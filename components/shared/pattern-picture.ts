import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { reduceColor } from '../../src/color/named-formats.js';
import type { PixelFormat } from '../../src/color/pixel-format.js';
import { formatColor, parseColor } from '../../src/color/rgb.js';
import { patternSampler } from '../../src/model/pattern-operations.js';
import { PATTERN_SIDE } from '../../src/model/pattern.js';
import type { Look } from '../../src/model/terrain-entry.js';

/** A look with its colours as `format` would store them. */
export function lookIn({ pattern, foreground, background }: Look, format?: PixelFormat): Look {
  const reduce = (color: string) =>
    format ? formatColor(reduceColor(parseColor(color), format)) : color;
  return { pattern, foreground: reduce(foreground), background: reduce(background) };
}

/** The foreground of `side` by `side` cells, as a rectangle for each run. */
function outline(pattern: string, side: number): string {
  const isOn = patternSampler(pattern);
  let path = '';
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const start = x;
      while (x < side && isOn(x, y)) x++;
      if (x > start) path += `M${start} ${y}H${x}v1H${start}z`;
    }
  }
  return path;
}

/** A pattern repeated `repeats` times each way, with cells of `cellSize` CSS pixels. */
export function patternPicture(look: Look, repeats: number, cellSize: number): TemplateResult {
  const side = repeats * PATTERN_SIDE;
  return html`
    <svg
      class="picture"
      viewBox="0 0 ${side} ${side}"
      width=${side * cellSize}
      height=${side * cellSize}
      shape-rendering="crispEdges"
      aria-hidden="true"
    >
      <rect width=${side} height=${side} fill=${look.background} />
      <path
        d=${guard([look.pattern, side], () => outline(look.pattern, side))}
        fill=${look.foreground}
      />
    </svg>
  `;
}
