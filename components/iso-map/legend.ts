import { html, nothing, svg, type TemplateResult } from 'lit';
import { formatColor } from '../../src/color/rgb.js';
import { colorTable, type ColorTable } from '../../src/model/color-table.js';
import type { DataLayer } from '../../src/model/data-layers.js';
import { stripeColor } from '../../src/raster/live/stripes.js';
import { WORDS } from './words.js';

const titleOf = ({ name, scale }: DataLayer) => scale.label || name;

function entry(label: string, color: string, stripes = 'none'): TemplateResult {
  return html`
    <li>
      <svg width="12" height="12" aria-hidden="true">
        <rect width="12" height="12" fill=${color} />
        <path d="M6-1l-7 7M12-1L-1 12M13 4l-9 9" stroke=${stripes} />
      </svg>
      ${label}
    </li>
  `;
}

function ramp({ colors, stops }: ColorTable): TemplateResult {
  const band = (color: number, at: number) =>
    svg`<rect x=${at} width="4" height="1" fill=${formatColor(color)} />`;
  return html`
    <svg class="ramp" viewBox="0 0 255 1" preserveAspectRatio="none" aria-hidden="true">
      ${Array.from(colors.subarray(1), band)}
    </svg>
    <div class="ticks">${stops.map(({ label }) => html`<span>${label}</span> `)}</div>
  `;
}

/** The key to the layer that gives colours. It also names the one that gives heights, if that is another. */
export function renderLegend(colors?: DataLayer, heights?: DataLayer): unknown {
  if (!colors) return nothing;
  const table = colorTable(colors.scale);
  const isRamp = colors.scale.type !== 'categorical';
  const [none] = table.colors;
  const name = WORDS.legend(titleOf(colors));
  // A list of categories may scroll, so keys must be able to reach it.
  return html`
    <div
      class="panel legend"
      part="legend"
      role="group"
      aria-label=${name}
      tabindex=${isRamp ? nothing : 0}
    >
      <b>${titleOf(colors)}</b>
      ${isRamp ? ramp(table) : nothing}
      <ul>
        ${isRamp ? nothing : table.stops.map(({ label, color }) => entry(label, color))}
        ${entry(WORDS.noValue, formatColor(none), formatColor(stripeColor(none)))}
        ${heights && heights !== colors ? html`<li>${WORDS.height(titleOf(heights))}</li>` : nothing}
      </ul>
    </div>
  `;
}
