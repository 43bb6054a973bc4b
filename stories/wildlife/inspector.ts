import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { percent } from '../parts/slider.js';
import type { Creature } from './creature.js';
import { GENES, type Gene } from './genes.js';
import { preyOf, ranked, SPECIES } from './species.js';

const MOVES = { walk: 'Walks', swim: 'Swims', fly: 'Flies' };

const row = (name: string, value: unknown) =>
  html`<dt>${name}</dt>
    <dd>${value}</dd>`;

const gauge = (name: string, share: number) =>
  row(
    name,
    html`<meter aria-label=${name} value=${Math.max(share, 0)} low="0.25" optimum="1"></meter>`,
  );

/** A gene on its scale, with a mark for each parent's. */
function geneScale({ genome, parents }: Creature, gene: Gene) {
  const marks = Object.entries({ ...parents, own: genome });
  const text = marks.map(([whose, its]) => `${whose} ${percent(its[gene])}`).join(', ');
  return html`<span class="gene" role="img" aria-label=${text} title=${text}>
    ${marks.map(([whose, its]) => html`<i class=${whose} style=${styleMap({ left: percent(its[gene]) })}></i>`)}
  </span>`;
}

/** Everything about one creature. */
export function inspector(creature: Creature, close: () => void) {
  const { name, sex, species, pregnancy, fate } = creature;
  const diet = [...species.food.filter((food) => food !== 'meat'), ...preyOf(name)];
  const attitudes = (['prefer', 'avoid', 'ignore'] as const).flatMap((attitude) => {
    const names = ranked(species, attitude).map((other) => SPECIES[other].plural.toLowerCase());
    return names.length > 0 ? [`${attitude}s ${names.join(', ')}`] : [];
  });
  return html`
    <section class="creature" aria-label="Creature">
      <header>
        <b
          >${creature.isAdult ? 'A' : 'A young'} ${sex}
          ${name}${fate ? ` that ${fate}` : `, ${creature.activity}`}</b
        >
        <button aria-label="Close" @click=${close}>×</button>
      </header>
      <p class="hint">
        ${MOVES[species.mode]}; ${creature.size.toFixed(2)} m; eats ${diet.join(', ')};
        ${attitudes.join('; ')}.
      </p>
      <dl>
        ${gauge('Energy', creature.energy)} ${gauge('Water', creature.water)}
        ${gauge('Health', creature.health)}
        ${row('Age', `${creature.age} of ${Math.round(creature.lifeSpan)} days`)}
        ${row('Gestation', `${pregnancy ? `${species.gestation - pregnancy.daysLeft} of ` : ''}${species.gestation} days`)}
        ${row('Generation', creature.generation)}
        ${GENES.map((gene) => row(gene, geneScale(creature, gene)))}
      </dl>
      ${creature.parents ? html`<p class="hint key"><i class="own"></i> its genes <i class="mother"></i> mother’s <i class="father"></i> father’s</p>` : nothing}
    </section>
  `;
}
