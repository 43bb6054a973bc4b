import { expect, fixture, nextFrame } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../../components/index.js';
import { paletteEditor } from '../../stories/palette-editor.js';
import { pixelFormats } from '../../stories/pixel-formats.js';
import { textOf } from '../support/panels.js';

async function visit(story) {
  const [stage, notes] = (await fixture(`<div><div>${story.html}</div><div></div></div>`)).children;
  const leaving = new AbortController();
  story.setup({ stage, notes, signal: leaving.signal });
  await stage.querySelector('iso-map').idle();
  const leave = () => {
    leaving.abort();
    stage.remove();
  };
  return { map: stage.querySelector('iso-map').map, notes, leave };
}

describe('the stories about designing terrain', () => {
  it('shows the shifts and bits of typed masks, or why they are refused', async () => {
    const { notes } = await visit(pixelFormats);
    const red = notes.querySelector('input');
    for (const [type, shown] of [
      ['FF0000', 'shift 16, 8 bits'],
      ['0xFC00', 'overlap'],
      ['0xA000', 'gap'],
    ]) {
      red.focus();
      red.select();
      await sendKeys({ type });
      await nextFrame();
      expect(textOf(notes)).to.contain(shown);
    }
  });

  it('keeps an unsaved table for the next visit', async () => {
    const first = await visit(paletteEditor);
    first.map.palette.set(0, { name: 'Lawn' });
    first.leave();
    expect((await visit(paletteEditor)).map.palette.get(0).name).to.equal('Lawn');
  });
});
