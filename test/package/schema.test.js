import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import Ajv from 'ajv';
import * as iso from '../../dist/core.js';

const schema = JSON.parse(readFileSync('schema/map.schema.json', 'utf8'));
const validate = new Ajv({ strictTuples: false }).compile(schema);
const sample = readFileSync('test/fixtures/map-v1.json');

test('the schema accepts what saveMap writes', async () => {
  const varied = await iso.loadMap(sample);
  for (const [at, type] of iso.BARRIER_TYPES.entries()) {
    varied.setBarrier({ x: at % 4, y: (at >> 2) & 1, edge: at < 8 ? 'north' : 'west' }, { type });
  }
  for (const [type, schemes] of Object.entries(iso.SCHEMES)) {
    for (const colors of schemes) varied.data.set(colors, varied.terrain, { type, colors });
  }
  const layers = [{ type: 'tilelayer', data: [0] }];
  const tiled = JSON.stringify({ width: 1, height: 1, tilewidth: 8, tileheight: 8, layers });
  const others = [await iso.generateIsland({ size: 64 }), await iso.loadMap(new Blob([tiled]))];
  for (const map of [varied, ...others]) {
    const json = JSON.parse(await (await iso.saveMap(map)).text());
    assert.ok(validate(json), JSON.stringify(validate.errors));
  }
});

test('the schema accepts the version 1 sample, and not a damaged one', () => {
  const json = JSON.parse(sample);
  assert.ok(validate(json));
  for (const fault of [
    { version: 2 },
    { terrain: undefined },
    { entities: [{ x: 1 }] },
    { a: 1 },
  ]) {
    assert.ok(!validate({ ...json, ...fault }), JSON.stringify(fault));
  }
});
