import { expect, fixture } from '@open-wc/testing';
import '../../components/index.js';
import { all } from '../support/panels.js';

async function showInMap(tag) {
  const page = await fixture(
    `<div><iso-map style="height:300px"><${tag}></${tag}></iso-map></div>`,
  );
  const view = page.firstElementChild;
  const companion = view.firstElementChild;
  await Promise.all([view.updateComplete, companion.updateComplete]);
  return { page, view, companion };
}

describe('a companion inside a map', () => {
  for (const tag of ['barrier-editor', 'iso-minimap', 'iso-toolbar', 'terrain-palette']) {
    it(`lies over its corner until it is moved out: <${tag}>`, async () => {
      const { page, view, companion } = await showInMap(tag);
      const [outer, inner] = [view, companion].map((element) => element.getBoundingClientRect());
      expect([inner.left - outer.left, inner.top - outer.top]).to.eql([10, 10]);
      expect(inner.bottom).to.be.below(outer.bottom);
      page.append(companion);
      expect(companion.getBoundingClientRect().top).to.equal(outer.bottom);
    });
  }

  it('shows that the toolbar takes a file, though the map hears the same drag', async () => {
    const { companion } = await showInMap('iso-toolbar');
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['1,2'], 'heights.csv'));
    const drag = (type) =>
      companion.dispatchEvent(
        new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }),
      );
    drag('dragover');
    expect(all(companion, '[data-dropping]').length).to.equal(1);
    drag('dragleave');
    expect(all(companion, '[data-dropping]').length).to.equal(0);
  });
});
