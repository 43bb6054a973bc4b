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

/** Each may give a function to run during the trace. */
const CASES = {
  'Just shown': () => {},
  async 'After a drag, with the pointer on the map'({ page: { mouse } }) {
    await mouse.move(VIEW.width / 2, VIEW.height / 2);
    await mouse.down();
    await mouse.move(VIEW.width / 4, VIEW.height / 4, { steps: 12 });
    await mouse.up();
  },
  'After a flight': (tab) => tab.run(() => globalThis.view.flyTo({ zoom: 0.3, bearing: 40 })),
  '30 maps': (tab) =>
    tab.run(async () => {
      globalThis.view.remove();
      const maps = Array.from({ length: 30 }, (_, seed) => {
        const element = document.createElement('iso-map');
        element.style.cssText = 'float: left; width: 200px; height: 140px';
        return Object.assign(element, { generate: 'island', size: 64, seed });
      });
      document.body.append(...maps);
      await Promise.all(maps.map((element) => element.idle()));
      globalThis.view = maps[0];
    }),
  async 'Off screen, with its map changing'(tab) {
    await tab.run(() => void (globalThis.view.style.marginTop = '300vh'));
    return async () => {
      for (let z = 0; z < 10; z++) {
        await tab.run((z) => {
          const { map } = globalThis.view;
          map.setElevation(map.width >> 1, map.height >> 1, z);
        }, z);
      }
    };
  },
  'Not at rest': (tab) =>
    tab.run(async () => {
      const { animate } = await import('/frames.js');
      setTimeout(() => animate(() => globalThis.view.panBy(1, 0), Infinity), 250);
    }),
};

async function watch(tab, seconds, meanwhile) {
  await tab.run(() => globalThis.view.idle());
  await sleep(GRACE_MS);
  const traceEvents = await tab.trace('devtools.timeline', () =>
    Promise.all([meanwhile?.(), sleep(seconds * 1000)]),
  );
  const count = (event) => traceEvents.filter(({ name }) => name === event).length;
  return Object.fromEntries(Object.entries(TRACED).map(([label, event]) => [label, count(event)]));
}

export async function run(session, { sizes: [size] = [1024], seconds }) {
  const rows = [];
  for (const [name, act] of Object.entries(CASES)) {
    const counts = await session.inTab(async (tab) => {
      await tab.show('us', size, TILE_WIDTH);
      const meanwhile = await act(tab);
      return watch(tab, seconds, typeof meanwhile === 'function' ? meanwhile : undefined);
    });
    rows.push({ Case: name, ...counts });
  }
  return [rows];
}
