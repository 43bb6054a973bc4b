import { html } from 'lit';
import { percent, slider } from '../parts/slider.js';
import type { Population } from './genes.js';
import { SPECIES, type SpeciesName } from './species.js';
import type { Settings } from './world.js';

const SHARE = { min: 0, max: 1, step: 0.05 };

/** The sliders of one species, and the weather's. Those that shape the founders start again. */
export function sliders(
  settings: Settings,
  name: SpeciesName,
  { show, restart }: Record<'show' | 'restart', () => void>,
) {
  const population = settings.populations[name];
  const of = (field: keyof Population, then: () => void) => ({
    value: population[field],
    text: percent(population[field]),
    set(value: number) {
      population[field] = value;
      then();
    },
  });
  const founders = { min: 0, max: 80, step: 2, text: `${population.founders}` };
  return html`
    <div class="sliders">
      ${slider(`${SPECIES[name].plural} at start`, { ...of('founders', restart), ...founders })}
      ${slider('Gene diversity', { ...SHARE, ...of('diversity', restart) })}
      ${slider('Mating limit', { ...SHARE, ...of('matingLimit', show) })}
      ${slider('Father’s genes', { ...SHARE, ...of('fatherShare', show) })}
      ${slider('Rainfall', {
        ...SHARE,
        max: 2,
        value: settings.rainfall,
        text: percent(settings.rainfall),
        set(value) {
          settings.rainfall = value;
          show();
        },
      })}
    </div>
  `;
}
