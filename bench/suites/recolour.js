import { progress, repeat } from '../harness/report.js';

export const about = `Dragging a colour picker in \`<terrain-palette>\`, with a map linked: one new colour a frame
for the terrain that covers most of the map. The palette lies over a part of the view. Times are milliseconds.`;

async function linkPalette() {
  await import('/library.js');
  const { view } = globalThis;
  const counts = new Uint32Array(256);
  for (const terrain of view.map.terrain) counts[terrain]++;
  const palette = document.createElement('terrain-palette');
  palette.style.cssText = 'position: fixed; top: 0; left: 0; width: 600px; height: 100vh';
  view.id = palette.for = 'view';
  palette.selected = counts.indexOf(Math.max(...counts));
  await document.body.appendChild(palette).idle();

  // The browser's own pop-up cannot be driven, so this sends the events that it would.
  const editor = palette.shadowRoot.querySelector('pattern-editor');
  const picker = editor.shadowRoot.querySelector('.background [type=color]');
  picker.scrollIntoView({ block: 'nearest' });
  let frame = 0;
  globalThis.step = () => {
    picker.value = `#${(0x408040 + (frame++ % 128) * 0x010001).toString(16)}`;
    picker.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
    if (view.map.palette.get(palette.selected).background !== picker.value) {
      throw new Error('The colour did not reach the map.');
    }
  };
  await (await import('/frames.js')).warmUp(globalThis.step);
}

async function measure(tab, seconds) {
  const { frames, fps, busy, p95, slowest } = await tab.time(
    async (seconds) => (await import('/frames.js')).animate(globalThis.step, seconds),
    seconds,
  );
  return { fps, Busy: busy / frames, '95% within': p95, Slowest: slowest };
}

export async function run(session, { sizes = [1024], rounds, seconds }) {
  const rows = [];
  for (const size of sizes) {
    for (const tileWidth of [64, 4]) {
      progress(`${size}, ${tileWidth} px`);
      const figures = await session.inTab(async (tab) => {
        await tab.show('us', size, tileWidth);
        await tab.run(linkPalette);
        return repeat(rounds, () => measure(tab, seconds));
      });
      rows.push({ Map: size, Tiles: `${tileWidth} px`, ...figures });
    }
  }
  return [rows];
}
