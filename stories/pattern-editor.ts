import { css, html, render } from 'lit';
import { Terrain } from '../components/index.js';
import type { Story } from './app/story.js';
import { mapsOn } from './parts/maps.js';
import { readout } from './parts/readout.js';

export const patternEditor: Story = {
  title: 'Pattern editor',
  summary:
    'Sixty-four cells and two colours make a terrain. Click or drag to draw, and watch the sea below take it on.',
  keywords: 'pattern-editor 8x8 draw form control hex gallery import BMP XBM PNG colour color',
  html: `
    <form>
      <pattern-editor id="waves" name="pattern" value="001028c70001827c"
        foreground="#a9e2e6" background="#2f86ad" aria-label="Pattern of the sea"></pattern-editor>
    </form>
    <iso-map id="isle" generate="island" seed="2" size="40" zoom="1" center="31 31"
      alt="A coast whose sea has the pattern"></iso-map>`,
  script: `
waves.addEventListener('input', () => {
  const { value, foreground, background } = waves;
  for (let sea = 20; sea <= 24; sea++) {
    isle.map.palette.set(sea, {
      pattern: value,
      foreground,
      background,
    });
  }
});`,
  styles: css`
    main .stage {
      flex: 1 0 auto;
      grid-template-rows: auto minmax(14rem, 1fr);
      height: auto;
    }
  `,

  setup({ stage, notes }) {
    const form = stage.querySelector('form')!;
    const editor = stage.querySelector('pattern-editor')!;
    const [view] = mapsOn(stage);
    function show() {
      const { value: pattern, foreground, background } = editor;
      for (let sea = Terrain.ocean; sea <= Terrain.lagoon; sea++) {
        view.map?.palette.set(sea, { pattern, foreground, background });
      }
      const submitted = [...new FormData(form)].map((pair) => pair.join('=')).join('&');
      render(
        html`
          ${readout({ 'The form submits': submitted || 'Nothing' })}
          <div class="toolbar"><button @click=${reset}>Reset the form</button></div>
        `,
        notes,
      );
    }
    function reset() {
      form.reset();
      show();
    }
    editor.addEventListener('input', show);
    view.addEventListener('load', show);
    new MutationObserver(show).observe(editor, { attributes: true });
    show();
  },
};
