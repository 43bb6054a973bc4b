import { css, html, render } from 'lit';
import * as iso from '../components/index.js';
import type { Story } from './app/story.js';
import { followHover, mapsOn } from './parts/maps.js';

type Unit = iso.Entity<iso.Mover & { task: string; force?: number; hasBow?: boolean }>;
type Order = { text?: string; friend?: Unit; path?: iso.Path; run?(): Promise<string> };

const [MOVE, SIGHT] = [6, { radius: 9 }];
const PLAN = `
  ^^^^^^^^^^^^^~~~,,^^^^ ^HHHHHBBTTTT^~~~,,,,^^ ^HHHHHBBTTTTr~~~,,,,,t ^HHHHHBBTTTTr~~~,,,,,,
  ^HHHHHBBBBBBr~~~,,,,,, ^BBBBBBBBBBBr~~~,,,,,, ^BBBBBBBBBBB=~~~...,,, ^GGGGBBBBBBBr~~~,,....
  ^GGGGBBBBBBBr~~~,,,,,, ^GGGGBBBBBBBr~~~,,,,,, ^GGGGBBBBBBBr~~~,,,,,, ^rrrrrrrrrrr~~~~,,,,,,
  ~~~~~~~~~~~~~~~,,,,,,, ~~~~~~~~~~~~~~,,,,,,tt`.match(/\S+/g)!;
/** Terrain and elevation. Capitals are the keep's bailey, garden, hall and tower. */
// prettier-ignore
const GROUND: Record<string, [keyof typeof iso.Terrain, number]> = {
  B: ['paving', 9], G: ['meadow', 9], H: ['planks', 9], T: ['planks', 9], r: ['pasture', 9],
  '=': ['road', 9], '^': ['conifers', 9], t: ['woodland', 8], ',': ['grass', 8], '.': ['track', 8],
  '~': ['shallows', 0],
};
const GATE = { x: 12, y: 6, edge: 'west' } as const;
const DOOR = { x: 3, y: 5, edge: 'north' } as const;
const ARROW = { width: 0.25, height: 0.25 };
// prettier-ignore
const PARTY = [
  { label: 'Rogue', x: 17, y: 6, color: '#9b5de5', data: { keys: ['iron'], task: 'Unlock the gate' } },
  { label: 'Archer', x: 18, y: 4, color: '#2fb36d', data: { hasBow: true, task: 'Shoot the guard through the tower’s window' } },
  { label: 'Knight', x: 17, y: 9, color: '#3d8bfd', data: { force: 15, task: 'Batter down the hall’s door' } },
  { label: 'Scout', x: 20, y: 7, color: '#ff9f1c', data: { climb: 4, task: 'Take the ladder over the garden’s 4 m wall' } },
];

const isAt = (one: iso.Point, other: iso.Point) => one.x === other.x && one.y === other.y;
const tilesOf = (marks: string) =>
  PLAN.flatMap((row, y) => [...row].flatMap((mark, x) => (marks.includes(mark) ? { x, y } : [])));

function makeKeep(): iso.TileMap {
  const ground = [...PLAN.join('')].map((mark) => GROUND[mark]);
  const terrain = ground.map(([name]) => iso.Terrain[name]);
  const size = { width: PLAN[0].length, height: PLAN.length, tileSize: 3, cliffHeight: 2 };
  const swell = (at: number) => Math.sin((at % size.width) / 2) * Math.cos(at / size.width / 2);
  const elevation = ground.map(([, z], at) => (z === 8 ? z + 1.3 * swell(at) : z));
  const map = new iso.TileMap({ ...size, terrain, elevation });
  const wall = (marks: string, fields: iso.BarrierOptions) =>
    iso.edgesAround(map, tilesOf(marks)).forEach((edge) => map.setBarrier(edge, fields));
  wall('BGHT', { type: 'stone-wall' });
  wall('G', { type: 'stone-wall' });
  wall('H', { type: 'brick-wall', height: 4.5 });
  wall('T', { type: 'stone-wall', height: 5 });
  map.setBarrier(GATE, { type: 'gate', height: 4, closure: 'locked', key: 'iron' });
  map.setBarrier(DOOR, { type: 'door', height: 4.5, closure: 'barred' });
  map.setBarrier({ x: 9, y: 3, edge: 'south' }, { type: 'window', height: 5 });
  map.bridges.add({ from: { x: 12, y: 6 }, to: { x: 16, y: 6 }, thickness: 0.6 });
  iso.plantTrees(map.palette);
  return map;
}

export const tactics: Story = {
  title: 'Tactics',
  summary: 'Four friends, one keep. Pick a unit, then click the ground, a door or the window.',
  keywords: 'game findPath reachable range sight fog of war door key ladder bridge cutaway',
  html: `<iso-map id="keep" pitch="40" gesture-handling="greedy" controls alt="A keep"></iso-map>`,
  script: `
const { TileMap, findPath, reachable } = IsoMapElements;
const map = (keep.map = new TileMap({ width: 12, height: 12 }));
const hero = map.entities.add({ x: 5, y: 5 });
keep.showRange(reachable(map, hero, 4));
keep.addEventListener('tile-hover', (e) => keep.showPath(findPath(map, hero, e.detail)));`,
  styles: css`
    .notes p {
      min-height: 2lh;
    }
    .party {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
      gap: 0.5rem;
    }
    .party button {
      padding: 0.25rem 0.5rem;
    }
  `,

  setup({ stage, notes }) {
    const [view] = mapsOn(stage);
    const map = (view.map = makeKeep());
    const fog = (view.fog = new iso.Fog(map));
    const party = PARTY.map((unit) => map.entities.add<Unit['data']>(unit));
    const guard = map.entities.add({ label: 'Guard', x: 9, y: 1 });
    map.entities.add({ label: 'Prince', x: 2, y: 2, color: 'gold' });
    const done = new Set<Unit>();
    let [unit, orders, isBusy, news] = [
      party[0],
      0,
      false,
      'Cross the bridge, and click the gate.',
    ];
    let hovered: iso.TileHit | undefined;

    const range = () => iso.reachable(map, unit, MOVE, { climb: unit.data.climb });
    const lookAround = () => fog.reveal(...party.map((one) => iso.fieldOfView(map, one, SIGHT)));
    const triumph = (text: string) => done.add(unit) && text;

    async function march(steps: iso.PathTile[]): Promise<string> {
      for (const tile of steps) {
        await view.animateEntity(unit, [tile], { speed: 7 });
        lookAround();
      }
      const door = [GATE, DOOR].find((edge) => isAt(unit, edge));
      if (PLAN[unit.y][unit.x] === 'G') return triumph('Over the wall!');
      if (!door || !iso.isClosed(map.barrierAt(door)!)) return '';
      if (iso.openBarrier(map, door, unit.data)) return triumph('The iron key turns.');
      if (door === GATE || !unit.data.force) return `It is ${map.barrierAt(door)!.closure}.`;
      const hasFallen = iso.strikeBarrier(map, door, unit.data.force);
      return hasFallen ? triumph('The prince is free!') : 'The door cracks. Strike again!';
    }

    async function shoot(): Promise<string> {
      const z = iso.standingHeight(map, guard) + 1.7;
      const arrow = map.entities.add({ x: unit.x, y: unit.y, z, color: 'gold', footprint: ARROW });
      view.showPath([unit, guard].map(({ x, y }) => ({ x, y, z })));
      await view.animateEntity(arrow, [{ x: guard.x, y: guard.y, z }], { speed: 12 });
      for (const { id } of [arrow, guard]) map.entities.remove(id);
      return triumph('Straight through the window!');
    }

    /** What a click would do, and the way there. */
    function orderAt(hit: iso.TileHit): Order {
      const there = hit.entity ?? (hit.barrier ? undefined : map.entities.at(hit.x, hit.y)[0]);
      const friend = party.find((other) => other === there && other !== unit);
      if (friend) return { text: `Select the ${friend.label}.`, friend };
      if (there === guard || (hit.barrier?.type === 'window' && map.entities.get(guard.id))) {
        const canHit = unit.data.hasBow && iso.transmission(map, unit, guard, 'arrow') > 0;
        return canHit
          ? { text: 'Shoot!', run: shoot }
          : { text: 'Only an archer in line with the window can hit.' };
      }
      const path = iso.findPath(map, unit, hit, { climb: unit.data.climb });
      if (!path) return { text: `The ${unit.label} has no way there.` };
      // Friends may pass each other, but not share a tile.
      const stops = range().filter(({ x, y }) => map.entities.at(x, y).length === 0);
      const last = path.tiles.findLastIndex((tile) => stops.some((stop) => isAt(stop, tile)));
      const text = path.cost ? `This way costs ${path.cost.toFixed(1)}; a move is ${MOVE}.` : '';
      return { text, path, run: () => march(path.tiles.slice(1, last + 1)) };
    }

    async function obey({ friend = unit, run }: Order) {
      if (isBusy) return;
      [unit, isBusy, news] = [friend, Boolean(run), ''];
      show();
      if (!run) return;
      [news, isBusy] = [await run(), false];
      if (done.size < party.length) orders++;
      lookAround();
      show();
    }

    function show() {
      const order = hovered && !isBusy ? orderAt(hovered) : undefined;
      view.cutaway = unit.id;
      view.showRange(isBusy ? null : range(), { color: '#8fd4ff' });
      view.highlight('unit', isBusy ? null : [unit], { color: unit.color, fill: 0.7 });
      view.showPath(order?.path, { color: (order?.path?.cost ?? 0) > MOVE ? 'tomato' : 'gold' });
      const buttons = party.map(
        (friend) => html`
          <button aria-pressed=${friend === unit} @click=${() => obey({ friend })}>
            <b>${friend.label} ${done.has(friend) ? '✓' : ''}</b><br />${friend.data.task}
          </button>
        `,
      );
      const prompt = done.has(unit) ? 'Choose another unit.' : `${unit.data.task}.`;
      if (done.size === party.length) news = `The keep is yours, in ${orders + 1} orders!`;
      const status = html`<p role="status"><b>${news || prompt}</b><br />${order?.text}</p>`;
      render(
        html`${status}
          <div class="party" aria-busy=${isBusy}>${buttons}</div>`,
        notes,
      );
    }

    fog.set(tilesOf('BGr=^t,.~'), 'remembered');
    lookAround();
    view.addEventListener('tile-click', ({ detail }) => obey(orderAt(detail)));
    followHover(stage, (hit) => {
      hovered = hit;
      show();
    });
  },
};
