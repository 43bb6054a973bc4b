import { expect, fixture } from '@open-wc/testing';
import { IsoMap } from '../../components/index.js';
import { theming } from '../../stories/theming.js';
import { openFrame, settle } from '../support/frames.js';

describe('the Article', () => {
  it('loads its second map late, pins what its labels say, and has a strict policy', async () => {
    const page = await openFrame('/stories/article/index.html');
    const { body, head } = page.document;
    const [first, second] = body.querySelectorAll('iso-map');
    await settle(body);
    expect([!!first.map, !!second.map]).to.eql([true, false]);
    second.scrollIntoView();
    await settle(body);

    const { map } = second;
    const markers = Object.fromEntries(
      [...body.querySelectorAll('iso-marker')].map((each) => [each.label, each]),
    );
    const terrainAt = ({ x, y }) => map.palette.get(map.terrainAt(x, y)).name;
    expect(
      ['Lagoon', 'Forest', 'Headwater', 'Marsh'].map((label) => terrainAt(markers[label] as never)),
    ).to.eql(['Lagoon', 'Forest', 'River', 'Marsh']);
    const top = Math.max(...map.elevation);
    expect(map.elevationAt(+markers.Summit.x, +markers.Summit.y)).to.equal(top);
    expect(markers.Summit.textContent).to.contain(`${Math.round(top)} m`);

    const policy = head.querySelector<HTMLMetaElement>('[http-equiv]').content;
    expect(policy).to.contain("default-src 'self'").and.to.contain('require-trusted-types-for');
  });
});

describe('the Theming story', () => {
  it('restyles, speaks German, and leaves English behind', async () => {
    const page = await fixture(`<div><div>${theming.html}</div><div></div></div>`);
    const [stage, notes] = page.children as never as HTMLElement[];
    const visit = new AbortController();
    theming.setup({ stage, notes, signal: visit.signal });
    await settle(page);
    for (const button of notes.querySelectorAll('button'))
      if (/Orchid|Dark|Deutsch/.test(button.textContent)) button.click();
    await settle(page);
    const inside = (tag, selector) => stage.querySelector(tag).shadowRoot.querySelector(selector);
    expect(getComputedStyle(inside('iso-marker', '.popup')).backgroundColor).to.equal(
      'rgb(37, 21, 54)',
    );
    expect(inside('iso-map', '[part=button]').title).to.equal('Vergrößern');
    expect(inside('terrain-palette', '[part=legend]').textContent).to.contain('Nadelwald');
    visit.abort();
    expect(IsoMap.words.zoomIn).to.equal('Zoom in');
  });
});
