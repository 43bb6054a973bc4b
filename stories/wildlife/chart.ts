import { html, svg } from 'lit';
import { SPECIES, SPECIES_NAMES, type SpeciesName } from './species.js';
import type { Census } from './world.js';

/** The chart spans at least this many days, and has at most this many points to a line. */
const [LEAST_DAYS, POINTS] = [200, 150];

/** Each species' numbers since the first day. The scale is by square root, so that hunters show. */
export function chart(history: Census[], chosen: SpeciesName) {
  const stride = Math.ceil(history.length / POINTS);
  const days = [...history.keys()].filter(
    (day) => day % stride === 0 || day === history.length - 1,
  );
  const highest = Math.max(...days.flatMap((day) => Object.values(history[day])), 1);
  const top = Math.ceil(highest / 20) * 20;
  const line = (name: SpeciesName) =>
    days.map((day) => `${day},${100 - 100 * Math.sqrt(history[day][name] / top)}`).join(' ');
  return html`
    <div class="chart" role="img" aria-label="The number of each species over time">
      <svg viewBox="0 0 ${Math.max(history.length - 1, LEAST_DAYS)} 100" preserveAspectRatio="none">
        ${SPECIES_NAMES.map(
          (name) =>
            svg`<polyline class=${name} stroke-width=${name === chosen ? 2.5 : 1.25} points=${line(name)} />`,
        )}
      </svg>
      <span>${top}</span><span>${top / 4}</span>
    </div>
  `;
}

/** Today's numbers. Each is a button that chooses its species. */
export const legend = (
  today: Census,
  chosen: SpeciesName,
  choose: (name: SpeciesName) => void,
) => html`
  <div class="legend">
    ${SPECIES_NAMES.map(
      (name) => html`
        <button class=${name} aria-pressed=${name === chosen} @click=${() => choose(name)}>
          ${SPECIES[name].plural} <b>${today[name]}</b>
        </button>
      `,
    )}
  </div>
`;
