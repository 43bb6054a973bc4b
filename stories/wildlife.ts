import { html, nothing, render } from 'lit';
import type { Story } from './app/story.js';
import { mapsOn } from './parts/maps.js';
import { Cast } from './wildlife/cast.js';
import { chart, legend } from './wildlife/chart.js';
import { Clock } from './wildlife/clock.js';
import { Creature } from './wildlife/creature.js';
import { areGatesOpen, mendFences, swingGates } from './wildlife/fencing.js';
import { inspector } from './wildlife/inspector.js';
import { sliders } from './wildlife/sliders.js';
import type { SpeciesName } from './wildlife/species.js';
import { wildlifeStyles } from './wildlife/styles.js';
import { distance } from './wildlife/travel.js';
import { makeValley } from './wildlife/valley.js';
import { usualSettings, World } from './wildlife/world.js';

const SPEEDS = { Pause: 0, Play: 4, Fast: 30 };
/** Animals are small and do not keep still, so a click this many tiles off still counts. */
const NEAR_MISS = 1.5;

export const wildlife: Story = {
  title: 'Wildlife',
  summary:
    'Plants, grazers and hunters live, breed and inherit. Click any animal to follow it. Then open the gates, and see what the fence was for.',
  keywords: 'entities sprites simulation creatures genes population fence seed replay chart',
  html: `
    <iso-map id="valley" pitch="34" gesture-handling="greedy" controls
      alt="A valley with a lake, woods, wild animals and a paddock of sheep"></iso-map>
    <div class="card"></div>`,
  script: `
const { TileMap, whyBlocked } = IsoMapElements;
const map = new TileMap({ width: 8, height: 8 });
for (let y = 0; y < 8; y++)
  map.setBarrier({ x: 3, y, edge: 'east' }, { type: 'fence' });
const sheep = map.entities.add({ x: 1, y: 4, color: 'white' });
valley.map = map;
const any = () => Math.floor(Math.random() * 3) - 1;
setInterval(() => {
  const next = { x: Math.round(sheep.x) + any(), y: Math.round(sheep.y) + any() };
  if (!whyBlocked(map, sheep, next)) valley.animateEntity(sheep, [next]);
}, 400);`,
  styles: wildlifeStyles,

  setup({ stage, notes, signal }) {
    const [view] = mapsOn(stage);
    const settings = usualSettings();
    let land = makeValley(settings.seed);
    let world: World;
    let cast: Cast;
    let chosen: SpeciesName = 'rabbit';
    let followed: Creature | undefined;
    let isFencing = false;

    const clock = new Clock((newDays, along) => {
      for (let day = 0; day < newDays; day++) world.advance();
      if (newDays > 0) cast.catchUp();
      cast.pose(along);
      if (newDays > 0) show();
    });

    /** The land is kept, with any fences that the reader has changed. */
    function restart() {
      view.map = land.map;
      world = new World(land, settings);
      cast = new Cast(view, world);
      cast.pose(1);
      follow(undefined);
    }

    function reseed({ target }: Event) {
      const field = target as HTMLInputElement;
      if (!field.reportValidity()) return;
      land = makeValley((settings.seed = field.valueAsNumber));
      restart();
    }

    function follow(creature?: Creature) {
      const label = (text: string) => {
        const entity = followed && cast.entityOf(followed);
        if (entity) land.map.entities.update(entity.id, { label: text });
      };
      label('');
      followed = creature;
      label(creature?.name ?? '');
      show();
    }

    function show() {
      const alive = followed && !followed.fate ? followed : undefined;
      view.highlight('followed', alive && [alive]);
      view.showPath(alive?.route.length ? [alive, ...alive.route] : null);
      const card = followed ? inspector(followed, () => follow(undefined)) : nothing;
      render(card, stage.querySelector<HTMLElement>('.card')!);
      const choose = (name: SpeciesName) => (chosen = name);
      // Whatever is clicked changes something that is shown.
      render(
        html`
          <div class="toolbar" @click=${show}>
            ${Object.entries(SPEEDS).map(
              ([name, speed]) => html`
                <button
                  aria-pressed=${speed === clock.daysASecond}
                  @click=${() => (clock.daysASecond = speed)}
                >
                  ${name}
                </button>
              `,
            )}
            <b class="day">Day ${world.day}</b>
            <button @click=${() => swingGates(land.map)}>
              ${areGatesOpen(land.map) ? 'Shut' : 'Open'} the gates
            </button>
            <button
              aria-pressed=${isFencing}
              title="Click near a tile’s edge to put up or take down a fence"
              @click=${() => (isFencing = !isFencing)}
            >
              Build fences
            </button>
            <label>
              Seed
              <input
                class="seed"
                type="number"
                required
                min="0"
                max="99999"
                value="1"
                @change=${reseed}
              />
            </label>
            <button @click=${restart}>Replay</button>
          </div>
          <div class="panes">
            <div class="census" @click=${show}>
              ${chart(world.history, chosen)} ${legend(world.history.at(-1)!, chosen, choose)}
            </div>
            ${sliders(settings, chosen, { show, restart })}
          </div>
        `,
        notes,
      );
    }

    view.addEventListener('tile-click', ({ detail: hit }) => {
      const clicked = hit.entity?.data;
      const [nearest] = world.creatures
        .filter((creature) => distance(creature, hit.point) < NEAR_MISS)
        .sort((one, other) => distance(one, hit.point) - distance(other, hit.point));
      if (isFencing || hit.barrier?.type === 'gate') mendFences(land.map, hit);
      else follow(clicked instanceof Creature ? clicked : nearest);
      show();
    });
    signal.addEventListener('abort', () => (clock.daysASecond = 0));
    if (!matchMedia('(prefers-reduced-motion)').matches) clock.daysASecond = SPEEDS.Play;
    restart();
  },
};
