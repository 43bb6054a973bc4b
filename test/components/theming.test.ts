import { expect, fixture } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import * as library from '../../components/index.js';
import { everythingIn, settle } from '../support/frames.js';
import { devtools } from '../support/input.js';
import { flatMap } from '../support/maps.js';

const { BarrierEditor, IsoMap, PATTERN_GALLERY, setWords } = library;
const CLASSES = Object.values<never>(library as never).filter(
  ({ prototype }) => prototype instanceof HTMLElement,
);
const tagOf = (element) => customElements.getName(element);

/** One of every element, round a small map. */
async function showAll() {
  const companions = CLASSES.map(tagOf).filter((tag) => !['iso-map', 'iso-marker'].includes(tag));
  const page = await fixture<HTMLElement>(`<div>
    <iso-map id="view" controls>
      <iso-marker x="1" y="1" open><p slot="popup">1</p></iso-marker>
    </iso-map>
    ${companions.map((tag) => `<${tag} for="view"></${tag}>`).join('')}
  </div>`);
  page.querySelector('iso-map').map = flatMap(4, 4);
  await settle(page);
  return page;
}

function expectOnEveryPanel(page, property, value) {
  for (const tag of CLASSES.map(tagOf)) {
    const panel = page.querySelector(tag).shadowRoot.querySelector('.panel, .popup');
    expect(getComputedStyle(panel)[property], `${property} of ${tag}`).to.equal(value);
  }
}

/** Words of the same shape, with no letters in them. */
function blanked(words) {
  if (typeof words === 'string') return '§';
  if (typeof words === 'function') return () => '§';
  if (Array.isArray(words)) return words.map(blanked);
  return Object.fromEntries(Object.entries(words).map(([key, word]) => [key, blanked(word)]));
}

const TEXT_ATTRIBUTES = [
  'aria-label',
  'aria-description',
  'aria-valuetext',
  'title',
  'placeholder',
];
const textsIn = (host) =>
  everythingIn(host)
    .filter(({ localName }) => localName !== 'style')
    .flatMap((element) => [
      ...TEXT_ATTRIBUTES.map((name) => element.getAttribute(name) ?? ''),
      ...[...element.childNodes]
        .filter((node) => node instanceof Text)
        .map(({ data }) => data.trim()),
    ]);

describe('every element', () => {
  afterEach(() => {
    document.documentElement.style.colorScheme = '';
    return emulateMedia({ colorScheme: 'light' });
  });

  it("takes the page's colour scheme, or else the system's", async () => {
    const page = await showAll();
    for (const [system, declared, color] of [
      ['light', '', 'rgb(255, 255, 255)'],
      ['dark', '', 'rgb(30, 37, 48)'],
      ['dark', 'light', 'rgb(255, 255, 255)'],
      ['light', 'dark', 'rgb(30, 37, 48)'],
    ] as const) {
      await emulateMedia({ colorScheme: system });
      document.documentElement.style.colorScheme = declared;
      await settle(page);
      expectOnEveryPanel(page, 'backgroundColor', color);
    }
  });

  it('takes the same custom properties', async () => {
    const page = await showAll();
    page.style.cssText =
      '--iso-panel: #010203; --iso-text: #040506; --iso-font: 17px serif; --iso-radius: 5px';
    expectOnEveryPanel(page, 'backgroundColor', 'rgb(1, 2, 3)');
    expectOnEveryPanel(page, 'color', 'rgb(4, 5, 6)');
    expectOnEveryPanel(page, 'fontSize', '17px');
    expectOnEveryPanel(page, 'borderTopLeftRadius', '5px');
  });

  it('has a border under forced colours, which take shadows away', async () => {
    await devtools('Emulation.setEmulatedMedia', {
      features: [{ name: 'forced-colors', value: 'active' }],
    });
    expect(matchMedia('(forced-colors: active)').matches).to.equal(true);
    expectOnEveryPanel(await showAll(), 'borderTopStyle', 'solid');
  });

  it('has the custom properties and parts that the manual lists', async () => {
    const manual = await (await fetch('/docs/styling.md')).text();
    const listed = [...manual.matchAll(/^\| (`.*?) +\|/gm)].flatMap(([, cell]) =>
      cell.match(/[\w-]+/g),
    );
    expect(listed).to.eql([...new Set(listed)]);
    const styles = CLASSES.flatMap(({ elementStyles }) => elementStyles).join('');
    expect(listed).to.include.members([...new Set(styles.match(/--iso-[\w-]+/g))]);
    const parts = everythingIn(await showAll()).flatMap(({ part }) => part[0] ?? []);
    expect(parts.filter((part) => !listed.includes(part))).to.eql([]);
  });

  it('says nothing but its words, and changes them live', async () => {
    const page = await showAll();
    const { palette } = page.querySelector('iso-map').map;
    const data = [palette.name, palette.get(0).name, ...PATTERN_GALLERY.map(({ name }) => name)];
    const before = textsIn(page);
    const replaced = CLASSES.map((element: typeof IsoMap) =>
      setWords(element, blanked(element.words)),
    );
    try {
      await settle(page);
      for (const tag of CLASSES.map(tagOf)) {
        const texts = textsIn(page.querySelector(tag));
        expect(texts.join(), tag).to.contain('§');
        expect(
          texts.filter((text) => /[a-z]{3}/i.test(text) && !data.includes(text)),
          tag,
        ).to.eql([]);
      }
    } finally {
      // Backwards, because the toolbar shares the barrier editor's names of types.
      for (const element of CLASSES.toReversed()) setWords(element, replaced.pop());
    }
    await settle(page);
    expect(textsIn(page)).to.eql(before);
  });
});

describe('setWords', () => {
  it('keeps the rest of a group, and reaches an element that was out of the page', async () => {
    const editor = await fixture<library.BarrierEditor>('<barrier-editor></barrier-editor>');
    const parent = editor.parentElement;
    editor.remove();
    const replaced = setWords(BarrierEditor, { types: { door: 'Tür' } });
    parent.append(editor);
    await editor.updateComplete;
    const texts = textsIn(editor);
    setWords(BarrierEditor, replaced);
    expect(replaced).to.eql({ types: { door: 'Door' } });
    expect(texts).to.include.members(['Tür', 'Gate']);
  });

  it('refuses a wrong name or kind, and changes nothing', () => {
    for (const wrong of [{ selected: 'Some' }, { zoomOut: undefined }, { toString: () => '' }])
      expect(() => setWords(IsoMap, { zoomIn: 'Näher', ...wrong } as never)).to.throw(
        Object.keys(wrong)[0],
      );
    expect(IsoMap.words.zoomIn).to.equal('Zoom in');
  });
});
