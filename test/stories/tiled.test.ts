import { expect } from '@open-wc/testing';
import { mouse } from '../support/input.js';
import { jsonFile, mapJson } from '../support/tiled.js';
import { until } from '../support/until.js';
import { $, clickOn, named, settle, spotOf, textOf, useStory } from './play.js';

const fact = (name) => textOf(named('dt', name).nextElementSibling);

describe('the Village story', () => {
  useStory('village');

  it('inspects the top of the tower, and the field behind it once its layer is off', async () => {
    const { x, y } = spotOf({ x: 5, y: 4 });
    const spire = { x, y: y - 125 * $('iso-map').zoom };
    await mouse.move(spire);
    await until(() => fact('Class') === 'tower');
    expect([fact('Tile'), fact('Properties')]).to.eql(['5, 4', 'bells: 1']);
    await clickOn(named('.switches label', 'Buildings'));
    await mouse.move(spire);
    await until(() => fact('Class') === 'field');
  });
});

describe('the Drop a Tiled folder story', () => {
  useStory('drop-a-tiled-folder');

  async function drop(...files) {
    const dataTransfer = new DataTransfer();
    for (const file of files) dataTransfer.items.add(file);
    $('h1').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    await until(() => textOf($('.notes [role=status]')) !== 'Reading…');
    await settle();
  }

  it('offers each dropped map, and names what one lacks', async () => {
    await drop(jsonFile('a.tmj', mapJson({ width: 3 })), jsonFile('b.tmj', mapJson({})));
    expect([$('iso-map').map.width, $('.notes select').length]).to.eql([3, 2]);
    await drop(
      jsonFile('c.tmj', mapJson({ tilesets: [{ firstgid: 1, source: 'sets/lost.tsx' }] })),
    );
    expect(textOf($('.notes [role=status]'))).to.contain('sets/lost.tsx');
    expect($('iso-map').map.width).to.equal(3);
  });
});

describe('the Colour keys story', () => {
  useStory('colour-keys');

  it('picks the box round a sheep only with the naive key', async () => {
    await until(() => $('#right').map, 'loaded');
    const layers = [$('#naive'), $('#right')].map((view) => {
      const foot = view.project({ x: 11.1, y: 9.7 });
      return view.pick(foot.x + 40, foot.y - 50).layer;
    });
    expect(layers).to.eql(['Sheep', 'Ground']);
  });
});
