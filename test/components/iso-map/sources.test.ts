import { expect, oneEvent } from '@open-wc/testing';
import { corpusIndex } from '../../support/corpus.js';
import { record } from '../../support/input.js';
import { flatMap, showMap } from '../../support/maps.js';

const urlOf = (text) => URL.createObjectURL(new Blob([text]));

describe('<iso-map> sources', () => {
  it('loads every elevation file of the corpus, as a landscape that fits the view', async function () {
    for (const file of await corpusIndex(this, 'elevation')) {
      const encoding = file.format === 'terrarium' ? 'encoding="terrarium"' : '';
      const element = await showMap(null, `src="${file.url}" ${encoding}`);
      const { map } = element;
      expect([map.width, map.height], file.file).to.eql([file.width, file.height]);
      for (const { x, y, value } of file.samples)
        expect(map.elevationAt(x, y)).to.eql(value ?? NaN);
      const relief =
        ((file.max - file.min) * element.exaggeration) /
        map.tileSize /
        Math.max(map.width, map.height);
      expect(relief, file.file).to.be.within(0.03, 0.4);
      expect(new Set(map.terrain).size, file.file).to.be.above(3);
      for (const { x, y, value } of file.samples) {
        const at = element.project({ x, y });
        if (value !== null) expect(at.x > 0 && at.x < 600 && at.y > 0 && at.y < 400).to.equal(true);
      }
      element.remove();
    }
  });

  it('reports progress and then load, neither bubbling', async () => {
    const element = await showMap(null);
    const events = record(element, 'progress', 'load', 'error');
    const bubbled = record(element.parentElement, 'progress', 'load');
    element.src = urlOf('5,6,9\n4,8,6\n');
    await oneEvent(element, 'progress');
    await element.updateComplete;
    expect(element.shadowRoot.querySelector('progress')).to.exist;
    await element.idle();
    const fractions = events.slice(0, -1).map(({ fraction }) => fraction);
    expect(fractions).to.eql(fractions.toSorted((a, b) => a - b));
    expect([fractions[0], fractions.at(-1), events.at(-1).type]).to.eql([0, 1, 'load']);
    expect(bubbled).to.eql([]);
    expect(element.shadowRoot.querySelector('progress')).not.to.exist;
  });

  for (const [cause, attributes, message] of [
    ['a missing file', { src: '/no-such-map.png' }, /404/],
    ['a web page', { src: urlOf('<!doctype html><title>Not found</title>') }, /HTML|web page/],
    [
      'an unknown encoding',
      { src: urlOf('1,5\n3,4'), encoding: '<b>rgb</b>' },
      /encoding.*<b>rgb<\/b>/,
    ],
    ['an unknown generator', { generate: 'moon' }, /generate.*island/],
    ['too large a size', { generate: 'island', size: '100000' }, /8192/],
  ]) {
    it(`names ${cause}, and keeps the map it had`, async () => {
      const map = flatMap(4, 4);
      const element = await showMap(map);
      const errors = record(element, 'error');
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      await element.idle();
      expect(errors).to.have.length(1);
      expect(errors[0].message).to.match(message);
      expect(errors[0].url).to.equal(attributes.src ?? '');
      expect(element.shadowRoot.querySelector('[role=alert]').textContent).to.equal(
        errors[0].message,
      );
      expect(element.map).to.equal(map);
      expect(element.pick(300, 200)).to.exist;
    });
  }

  it('shows the last of src, generate and map that was set', async () => {
    const element = await showMap(null);
    const loads = record(element, 'load');
    for (const text of ['7', '7,9', '7,9,4']) {
      element.src = urlOf(`${text}\n${text}\n`);
      await element.updateComplete;
    }
    await element.idle();
    expect([element.map.width, loads.length]).to.eql([3, 1]);
    Object.assign(element, { size: 24, generate: 'island' });
    await element.idle();
    expect(element.map.width).to.equal(24);
    Object.assign(element, { src: urlOf('1,7\n3,4'), map: flatMap(5, 5) });
    await element.idle();
    expect(element.map.width).to.equal(5);
  });

  it('reads the values in effect, and changes cliffs without losing edits', async () => {
    const element = await showMap(null, `src="${urlOf('50,10\n30,90\n')}" tile-size="25 m"`);
    expect([element.tileSize, element.cliffHeight]).to.eql([25, Infinity]);
    element.map.setElevation(0, 0, 70);
    element.setAttribute('cliff-height', '0');
    await element.idle();
    expect(element.map.cornersAt(0, 0)).to.eql([70, 70, 70, 70]);
  });
});
