import { checkLikeness, screenshot } from '../harness/check-picture.js';
import { progress } from '../harness/report.js';
import { VIEW } from '../page/view.js';

export const about = `Long jobs on a vast map, in milliseconds: first through \`<iso-map>\` and \`<iso-toolbar>\` until the picture is
sharp, then through core with nothing drawn. "Longest task" is from a trace of the main thread; its CPU time leaves out
waits for a processor. Core's edits and undo are synchronous, so each is one task.`;

async function press({ page: { keyboard } }, letter) {
  await keyboard.down('Control');
  await keyboard.press(letter);
  await keyboard.up('Control');
}

async function useTool(tab, tool) {
  await tab.run((tool) => void (globalThis.editor.toolbar.tool = tool), tool);
  await tab.page.mouse.click(VIEW.width / 2, VIEW.height / 2);
}

const open = (tab, name) =>
  tab.run((name) => {
    globalThis.editor.element.src = URL.createObjectURL(globalThis.files[name]);
  }, name);

/** The steps follow on from each other. Each has what to do, and perhaps what to do beforehand. */
const IN_ELEMENTS = {
  'Open a 16-bit PNG': [(tab) => open(tab, 'png')],
  'Generate an island': [
    (tab, size) =>
      tab.run((size) => {
        Object.assign(globalThis.editor.element, { size, generate: 'island' });
      }, size),
  ],
  Save: [
    (tab) =>
      tab.run(async () => {
        // As the Save button does, once a file has been chosen.
        const { toolbar, element } = globalThis.editor;
        globalThis.files.saved = await (await toolbar.files.write(element.map)).blob;
      }),
  ],
  Load: [(tab) => open(tab, 'saved')],
  'Copy all': [
    async (tab) => (await press(tab, 'a'), press(tab, 'c')),
    (tab) => tab.run(() => globalThis.editor.toolbar.focus()),
  ],
  'Fill all': [
    (tab) => useTool(tab, 'fill'),
    (tab) =>
      tab.run(async () => {
        const { element, toolbar } = globalThis.editor;
        const { width, height, tileSize } = element.map;
        const terrain = new Uint8Array(width * height).fill(200);
        element.map = new (await import('/library.js')).TileMap({
          width,
          height,
          tileSize,
          terrain,
        });
        await toolbar.idle();
      }),
  ],
  'Paste all': [(tab) => useTool(tab, 'paste')],
  'Its undo': [(tab) => press(tab, 'z')],
  'Its redo': [(tab) => press(tab, 'y')],
  'Resize by a tenth': [
    (tab) => tab.page.keyboard.press('Enter'),
    async (tab, size) => {
      await tab.page.click('iso-toolbar >>> [aria-label^="Resize"]');
      await tab.page.locator('iso-toolbar >>> [name=width]').fill(`${Math.round(size * 0.9)}`);
    },
  ],
};

const IN_CORE = {
  loadMap: (iso, { png }) => iso.loadMap(png),
  generateIsland: async (iso, kept, size) => (kept.map = await iso.generateIsland({ size })),
  saveMap: async (iso, kept) => (kept.saved = await iso.saveMap(kept.map)),
  'loadMap of that': (iso, { saved }) => iso.loadMap(saved),
  copyArea: (iso, kept) => (kept.clip = iso.copyArea(kept.map, kept.map.grid.bounds)),
  planLevel: (iso, { map }) => iso.planLevel(map, map.grid.bounds, 1).apply(),
  undo: (_, { map }) => map.undo(),
  planPaint: (iso, { map }) => iso.planPaint(map, map.grid.bounds, 1).apply(),
  fillTiles: (iso, { map }) => iso.fillTiles(map, { x: 0, y: 0 }),
  planPaste: (iso, { map, clip }) => iso.planPaste(map, clip, { x: 1, y: 1 }).apply(),
  planResize: (iso, { map }, size) =>
    iso.planResize(map, { width: size - 99, height: size }).apply(),
};

async function timeTasks(tab, work) {
  await tab.rest();
  let Time;
  const events = await tab.trace('disabled-by-default-devtools.timeline', async () => {
    const start = performance.now();
    await work();
    Time = performance.now() - start;
  });
  const mains = events.filter(({ args }) => args?.name === 'CrRendererMain');
  const tasks = events.filter(
    ({ name, pid, tid }) =>
      name === 'RunTask' && mains.some((main) => main.pid === pid && main.tid === tid),
  );
  const longest = (clock) =>
    tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1e3;
  return { Time, 'Longest task': longest('dur'), 'Longest, CPU': longest('tdur') };
}

async function makeFiles(size) {
  const [{ FILES }, { makeWorld }] = [await import('/files.js'), await import('/world.js')];
  globalThis.files = { png: FILES['16-bit PNG'](makeWorld(size))[0] };
  globalThis.iso = await import('/library.js');
}

async function throughElements(tab, size) {
  const rows = [];
  await tab.run(async () => void (globalThis.editor = await import('/editor.js')));
  for (const [Job, [act, prepare]] of Object.entries(IN_ELEMENTS)) {
    progress(`${size}, ${Job}`);
    await prepare?.(tab, size);
    await tab.run(() => globalThis.editor.toolbar.idle().then(globalThis.editor.showedProgress));
    const figures = await timeTasks(tab, async () => {
      await act(tab, size);
      await tab.run(() => globalThis.editor.toolbar.idle());
    });
    const { showed, label } = await tab.run(() => {
      const { showedProgress, element } = globalThis.editor;
      return { showed: showedProgress(), label: element.map.history.undoLabel ?? '' };
    });
    rows.push({ Map: size, Job, ...figures, Progress: showed ? 'shown' : '', 'Last edit': label });
  }
  checkLikeness(await screenshot(tab, `vast-${size}`));
  return rows;
}

async function throughCore(tab, size) {
  const rows = [];
  for (const [Job, work] of Object.entries(IN_CORE)) {
    progress(`${size}, ${Job}`);
    // What DevTools runs is no task of the page's, so a timer starts it.
    const code = `new Promise((go) => setTimeout(go)).then(() => (${work})(iso, files, ${size})).then(() => {})`;
    rows.push({ Map: size, Job, ...(await timeTasks(tab, () => tab.run(code))) });
  }
  return rows;
}

export async function run(session, { sizes = [4096] }) {
  const tables = [];
  for (const through of [throughElements, throughCore]) {
    const rows = [];
    for (const size of sizes) {
      await session.inTab(async (tab) => {
        await tab.run(makeFiles, size);
        rows.push(...(await through(tab, size)));
      }, 600);
    }
    tables.push(rows);
  }
  return tables;
}
