import { setTimeout as sleep } from 'node:timers/promises';
import { TILE_WIDTH, VIEW } from '../page/view.js';

export const about = `What a trace of the page shows while nobody touches it, from half a second after the picture is
complete. The last row, a map that keeps moving, shows that the trace would see work.`;

const GRACE_MS = 500;
const TRACED = {
  Frames: 'FireAnimationFrame',
  Timers: 'TimerFire',
  'Idle callbacks': 'FireIdleCallback',
  'Script calls': 'FunctionCall',
};

const CASES = {
  'Just shown': () => {},
  async 'After a drag, with the pointer on the map'({ page: { mouse } }) {
    await mouse.move(VIEW.width / 2, VIEW.height / 2);
    await mouse.down();
    await mouse.move(VIEW.width / 4, VIEW.height / 4, { steps: 12 });
    await mouse.up();
  },
  'After a flight': (tab) => tab.run(() => globalThis.view.flyTo({ zoom: 0.3, bearing: 40 })),
  'Not at rest': (tab) =>
    tab.run(async () => {
      const { animate } = await import('/frames.js');
      setTimeout(() => animate(() => globalThis.view.panBy(1, 0), Infinity), 250);
    }),
};

async function watch(tab, seconds) {
  await tab.run(() => globalThis.view.idle());
  await sleep(GRACE_MS);
  await tab.page.tracing.start({ categories: ['devtools.timeline'] });
  await sleep(seconds * 1000);
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await tab.page.tracing.stop()));
  const count = (event) => traceEvents.filter(({ name }) => name === event).length;
  return Object.fromEntries(Object.entries(TRACED).map(([label, event]) => [label, count(event)]));
}

export async function run(session, { sizes: [size] = [1024], seconds }) {
  const rows = [];
  for (const [name, act] of Object.entries(CASES)) {
    const counts = await session.inTab(async (tab) => {
      await tab.show('us', size, TILE_WIDTH);
      await act(tab);
      return watch(tab, seconds);
    });
    rows.push({ Case: name, ...counts });
  }
  return [rows];
}
