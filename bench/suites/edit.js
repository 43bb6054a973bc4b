import { timeSteps } from '../harness/frame-costs.js';
import { progress, repeat } from '../harness/report.js';

export const about = `Strokes with \`<iso-toolbar>\` and a brush of 5 tiles. The pointer moves once a frame, and after 30 frames
it lifts and the stroke is undone. "Undo" runs from the key until the picture is current. Times are milliseconds.`;

async function startStrokes(tool) {
  await import('/library.js');
  const { view } = globalThis;
  const toolbar = Object.assign(document.createElement('iso-toolbar'), { tool, brushSize: 5 });
  const palette = Object.assign(document.createElement('terrain-palette'), {
    hidden: true,
    selected: 34,
  });
  view.id = toolbar.for = palette.for = 'view';
  toolbar.hidden = true;
  document.body.append(toolbar, palette);
  await toolbar.idle();

  // The driver's own input would not keep in step with the frames.
  const surface = view.shadowRoot.querySelector('[role=application]');
  const box = view.getBoundingClientRect();
  const camera = JSON.stringify(view.camera);
  const FRAMES = 30;
  let frame = 0;
  const send = (type) => {
    const clientX = box.x + box.width * (0.25 + frame / FRAMES / 2);
    const clientY = box.y + box.height / 2 + 80 * Math.sin(frame / 5);
    surface.dispatchEvent(
      new PointerEvent(type, { clientX, clientY, isPrimary: true, cancelable: true }),
    );
  };
  globalThis.undo = () => {
    send('pointerup');
    frame = 0;
    if (JSON.stringify(view.camera) !== camera) throw new Error('The stroke moved the view.');
    if (!view.map.canUndo) throw new Error('The stroke changed nothing.');
    surface.dispatchEvent(
      new KeyboardEvent('keydown', { key: 'z', ctrlKey: true, cancelable: true }),
    );
    if (view.map.canUndo) throw new Error('The stroke was not undone.');
  };
  globalThis.step = () => {
    if (frame === FRAMES) return globalThis.undo();
    send(frame ? 'pointermove' : 'pointerdown');
    frame++;
  };
  globalThis.finishStroke = () => {
    while (frame < FRAMES) globalThis.step();
  };
}

async function measure(tab, seconds) {
  const figures = await timeSteps(tab, seconds);
  const Undo = await tab.run(async () => {
    globalThis.finishStroke();
    await globalThis.view.idle();
    const start = performance.now();
    globalThis.undo();
    await globalThis.view.idle();
    return performance.now() - start;
  });
  return { ...figures, Undo };
}

export async function run(session, { sizes = [64, 4096], rounds, seconds }) {
  const rows = [];
  for (const tool of ['brush', 'raise']) {
    for (const size of sizes) {
      progress(`${tool}, ${size}`);
      const figures = await session.inTab(async (tab) => {
        await tab.show('us', size, 32);
        await tab.run(startStrokes, tool);
        return repeat(rounds, () => measure(tab, seconds));
      });
      rows.push({ Tool: tool, Map: size, ...figures });
    }
  }
  return [rows];
}
