import { css, html, render } from 'lit';
import type { Story } from './app/story.js';
import { mapsOn } from './parts/maps.js';
import { ENGLISH, GERMAN, speakGerman } from './theming/german.js';
import { THEMES } from './theming/themes.js';

const SCHEMES: Record<string, string> = { System: '', Light: 'light', Dark: 'dark' };
const CHOICES = {
  Theme: Object.keys(THEMES),
  Colours: Object.keys(SCHEMES),
  Language: ['English', 'Deutsch'],
};

/** Translates what is the page's to translate: its own text and its map's terrain names. */
function translate(stage: HTMLElement, dictionary: Record<string, string>): void {
  const say = (text: string) => dictionary[text] ?? text;
  const [view] = mapsOn(stage);
  const marker = stage.querySelector('iso-marker')!;
  const popup = marker.querySelector('p')!;
  view.setAttribute('alt', say(view.alt));
  marker.setAttribute('label', say(marker.label));
  popup.textContent = say(popup.textContent);
  for (const index of new Set(view.map?.terrain)) {
    const { palette } = view.map!;
    palette.set(index, { name: say(palette.get(index).name) });
  }
}

export const theming: Story = {
  title: 'Theming',
  summary:
    'Custom properties and parts restyle every element, in light and dark, and their words can be replaced.',
  keywords: 'css style colour scheme language translate setWords German',
  html: `
    <iso-map id="isle" generate="island" size="96" gesture-handling="greedy" controls tooltip alt="An island">
      <iso-marker x="71" y="30" label="Forest" open><p slot="popup">The trees stand thickest here.</p></iso-marker>
    </iso-map>
    <terrain-palette for="isle" readonly></terrain-palette>`,
  styles: css`
    main .stage {
      flex: 1 0 auto;
      grid-template-rows: minmax(19rem, 1fr) auto;
      height: auto;
    }
    .notes .choices {
      gap: 0.5rem 1.25rem;

      .toolbar {
        gap: 0.25rem;
        margin-top: 0.25rem;
      }
    }
    .notes pre {
      height: 6.5rem;
      padding: 0.5rem 0.75rem;
      overflow: auto;
      border-radius: 0.5rem;
      background: var(--well);
    }
  `,

  setup({ stage, notes, signal }) {
    const chosen = { Theme: 'Atlas', Colours: 'System', Language: 'English' };
    const sheet = new CSSStyleSheet();
    let undoGerman: (() => void) | undefined;

    function speak() {
      const isGerman = chosen.Language === 'Deutsch';
      undoGerman?.();
      undoGerman = isGerman ? speakGerman() : undefined;
      stage.lang = isGerman ? 'de' : 'en';
      translate(stage, isGerman ? GERMAN : ENGLISH);
    }

    function group(name: keyof typeof CHOICES) {
      const choose = (choice: string) => {
        chosen[name] = choice;
        if (name === 'Language') speak();
        show();
      };
      return html`
        <div role="group" aria-label=${name}>
          <p class="eyebrow">${name}</p>
          <div class="toolbar">
            ${CHOICES[name].map((choice) => html`<button aria-pressed=${chosen[name] === choice} @click=${() => choose(choice)}>${choice}</button>`)}
          </div>
        </div>
      `;
    }

    function show() {
      const scheme = SCHEMES[chosen.Colours];
      const rules = `${scheme && `.themed {\n  color-scheme: ${scheme};\n}\n`}${THEMES[chosen.Theme]}`;
      sheet.replaceSync(rules);
      render(
        html`
          <div class="toolbar choices">
            ${group('Theme')} ${group('Colours')} ${group('Language')}
          </div>
          <pre tabindex="0" role="group" aria-label="CSS">${rules || '/* No CSS at all. */'}</pre>
        `,
        notes,
      );
    }

    stage.classList.add('themed');
    document.adoptedStyleSheets.push(sheet);
    mapsOn(stage)[0].addEventListener('load', speak);
    signal.addEventListener('abort', () => undoGerman?.());
    show();
  },
};
