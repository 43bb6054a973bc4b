import { expect } from '@open-wc/testing';
import { loadPalette, renderMap, savePalette, TileMap } from '../../src/core.js';
import { pickAt, showMap, solidImage } from '../support/maps.js';
import { colorAt, staleness } from '../support/pictures.js';

const SIZE = { width: 400, height: 300 };

/** Red, green, blue and white quarters, in reading order. */
const QUARTERS = {
  width: 2,
  height: 2,
  data: Uint8Array.of(255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 255, 255),
};

/** A tree whose crown has a gap in its middle. */
function tree() {
  const image = solidImage(30, 90, '#008000');
  for (let y = 20; y < 30; y++) image.data.fill(0, (y * 30 + 10) * 4, (y * 30 + 20) * 4);
  return image;
}

describe('art on terrains', () => {
  for (const projection of ['isometric', 'top-down', 'perspective']) {
    it(`drapes a texture over a slope, in ${projection}`, () => {
      const map = new TileMap({
        width: 3,
        height: 3,
        elevation: [1, 0.5, 0, 1, 0.5, 0, 1, 0.5, 0],
      });
      map.palette.set(0, { texture: QUARTERS });
      const picture = renderMap(map, {
        ...SIZE,
        projection,
        shading: 'none',
        camera: { x: 1, y: 1, zoom: 2, bearing: 20 },
      });
      const colors = [0.75, 1.25].flatMap((y) =>
        [0.75, 1.25].map((x) => picture.project({ x, y })),
      );
      expect(colors.map(({ x, y }) => colorAt(picture, x, y))).to.eql([
        '#ff0000',
        '#00ff00',
        '#0000ff',
        '#ffffff',
      ]);
    });
  }

  it('fades a texture to its mean from afar', () => {
    const map = new TileMap({ width: 600, height: 600 });
    map.palette.set(0, { texture: QUARTERS });
    expect(new Set(renderMap(map, { ...SIZE, camera: { zoom: 0.03 } }).data)).to.eql(
      new Set([128, 255]),
    );
  });

  for (const pickMode of ['id16', 'direct']) {
    it(`picks a sprite's tile by its crown, and what is behind through a gap, in ${pickMode}`, () => {
      const map = new TileMap({
        width: 300,
        height: 300,
        elevation: new Float32Array(90_000).fill(50),
      });
      map.palette.set(9, { sprite: tree() });
      map.setTerrain(280, 280, 9);
      const picture = renderMap(map, {
        ...SIZE,
        pickMode,
        shading: 'none',
        camera: { x: 280, y: 280, zoom: 1 },
      });
      expect(picture.pick(200, 150 - 85)).to.include({
        x: 280,
        y: 280,
        face: 'sprite',
        terrain: 9,
      });
      expect(colorAt(picture, 200, 150 - 85)).to.equal('#008000');
      expect(picture.pick(200, 150 - 65)).to.include({ x: 278, y: 278, face: 'top' });
      expect(picture.pick(200, 150 - 92).face).to.equal('top');
    });
  }

  it('hides a sprite behind a hill, and shows one whose foot is below the view', async () => {
    const map = new TileMap({ width: 12, height: 12, cliffHeight: 0 });
    map.palette.set(9, { sprite: tree() });
    map.setTerrain(4, 4, 9);
    map.setElevation(5, 5, 1.5);
    const element = await showMap(map, 'zoom="1" center="4 4"');
    expect(pickAt(element, { x: 4, y: 4, z: 0.3 })).to.include({ x: 5, y: 5 });
    expect(pickAt(element, { x: 4, y: 4, z: 2.1 })).to.include({ x: 4, y: 4, face: 'sprite' });
    element.panBy(0, -270);
    expect(pickAt(element, { x: 4, y: 4, z: 2.1 })).to.include({ x: 4, y: 4, face: 'sprite' });
  });

  it('follows edits to tiles and to the table', async () => {
    const map = new TileMap({ width: 30, height: 30 });
    const element = await showMap(map, 'zoom="0.7"');
    for (const edit of [
      () =>
        map.palette.set(9, { sprite: { image: tree(), width: 2, scatter: 1 }, texture: QUARTERS }),
      () => map.setTerrain(17, 17, 9),
      () => map.setElevation(17, 17, 1),
      () => map.setTerrain(17, 17, 0),
    ]) {
      edit();
      expect(await staleness(element)).to.equal(0);
    }
  });

  it('keeps art in a palette file, and refuses what is not an image', async () => {
    const { palette } = new TileMap({ width: 1, height: 1 });
    palette.set(3, {
      texture: QUARTERS,
      sprite: { image: tree(), width: 1.5, anchor: [0.4, 0.9], scatter: 0.5 },
    });
    expect((await loadPalette(await savePalette(palette))).get(3)).to.eql(palette.get(3));
    expect(() => palette.set(3, { texture: 'grass.png' })).to.throw(/loadImage/);
  });
});
