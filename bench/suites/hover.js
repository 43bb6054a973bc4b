import { checkStepShows, timeSteps } from '../harness/frame-costs.js';
import { progress, repeat } from '../harness/report.js';

export const about = `In every frame the pointer moves to another tile. Each \`tile-hover\` works out a range of 20 and a
field of view of radius 40 from there, and \`<iso-map>\` shows them as a range and as fog. Times are
milliseconds a frame. "Hovers" is the events a frame, and should be close to 1.`;

async function start(hasBarriers) {
  const { fieldOfView, Fog, reachable } = await import('/library.js');
  const { scatterBarriers } = await import('/barriers.js');
  const { view } = globalThis;
  const { map } = view;
  if (hasBarriers) scatterBarriers(map);
  // Unseen tiles cannot be hovered.
  const fog = (view.fog = new Fog(map));
  const tiles = Array.from(map.terrain, (_, index) => map.grid.cellAt(index));
  fog.set(tiles, 'remembered');
  await view.idle();

  const count = (globalThis.count = { steps: 0, hovers: 0 });
  view.addEventListener('tile-hover', ({ detail }) => {
    count.hovers++;
    view.showRange(reachable(map, detail, 20));
    fog.reveal(fieldOfView(map, detail, { radius: 40 }));
  });
  const { x, y } = view.camera;
  const target = view.shadowRoot.elementFromPoint(innerWidth / 2, innerHeight / 2);
  globalThis.step = () => {
    const angle = count.steps++ / 5;
    const at = view.project({ x: x + 9 * Math.cos(angle), y: y + 9 * Math.sin(angle) });
    const pointer = { clientX: at.x, clientY: at.y, pointerType: 'mouse', isPrimary: true };
    target.dispatchEvent(new PointerEvent('pointermove', { ...pointer, bubbles: true }));
  };
}

export async function run(session, { sizes = [256], rounds, seconds }) {
  const rows = [];
  for (const size of sizes) {
    for (const tileWidth of [64, 16]) {
      for (const hasBarriers of [false, true]) {
        const ground = hasBarriers ? 'Hills, 20,000 barriers' : 'Hills';
        progress(`${size}, ${tileWidth} px, ${ground}`);
        const figures = await session.inTab(async (tab) => {
          await tab.show('us', size, tileWidth);
          await tab.run(start, hasBarriers);
          const times = await repeat(rounds, () => timeSteps(tab, seconds));
          const { steps, hovers } = await tab.run(() => globalThis.count);
          await checkStepShows(tab, `hover-${size}-${tileWidth}${hasBarriers ? '-barriers' : ''}`);
          return { ...times, Hovers: hovers / steps };
        });
        rows.push({ Map: size, Tiles: `${tileWidth} px`, Ground: ground, ...figures });
      }
    }
  }
  return [rows];
}
