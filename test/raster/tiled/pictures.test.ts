import { expect } from '@open-wc/testing';
import { loadImage, loadMap } from '../../../src/core.js';
import { corpusIndex } from '../../support/corpus.js';
import { renderPixels, shareMatching } from '../../support/tiled.js';

async function compare(folder, entry) {
  const map = await loadMap(`${folder}/${entry.map}`);
  const expected = await loadImage(
    `${folder}/${entry.expectedNoShapes ?? entry.expected ?? entry.expectedCrop}`,
  );
  map.parallax = false;
  const actual = renderPixels(
    map,
    expected.width,
    expected.height,
    entry.expectedOrigin ?? entry.expectedCropOrigin,
  );
  const slack = entry.orientation === 'isometric' ? (entry.tilewidth | entry.tileheight) & 1 : 0;
  expect(shareMatching(actual, expected, slack), entry.map).to.be.at.least(0.995);
  // Tiled's editor repeats an image layer, but its rasteriser does not.
  if (!map.layers.some((layer) => layer.repeatX || layer.repeatY)) {
    expect(shareMatching(expected, actual, slack), `${entry.map}, the other way`).to.be.at.least(
      0.995,
    );
  }
  return map;
}

const FIXTURES = '/test/fixtures/tiled';
const fixtures = await (await fetch(`${FIXTURES}/index.json`)).json();

describe("Tiled's own pictures", () => {
  for (const entry of fixtures) it(`match ${entry.map}`, () => compare(FIXTURES, entry));

  it('match every map of the corpus, whose cells and tile objects are all read', async function () {
    const entries = await corpusIndex(this, 'tiled');
    expect(entries).to.have.length(25);
    for (const entry of entries) {
      const map = await compare('/corpus/tiled', entry);
      let cells = 0;
      for (let index = 0; index < map.width * map.height; index++) {
        const { x, y } = map.grid.cellAt(index);
        cells += map.tilesAt(x, y).length;
      }
      expect([cells, map.findObjects({ shape: 'tile' }).length], entry.map).to.eql([
        entry.nonEmptyCells,
        entry.tileObjects,
      ]);
    }
  }).timeout(240_000);
});
