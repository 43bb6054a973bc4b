// What a page downloads, gzipped. first-picture.test.js shows that these chunks are all it takes.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { chunks, download, SOURCES } from './viewer.js';

const FIRST_PICTURE_KB = 50;
/** Telling a grid from its titles, labels and margins takes more code than the other readers. */
const LARGER_KB = { 'a CSV grid': 53 };
const CLASSIC_SCRIPT_KB = 221;

function assertWithin(budget, scripts, context) {
  const bytes = scripts.reduce((sum, code) => sum + gzipSync(code, { level: 9 }).length, 0);
  context.diagnostic(`${bytes / 1000} kB`);
  assert.ok(bytes <= budget * 1000, `${bytes / 1000} kB`);
}

const codeOf = (files) => files.map(({ code }) => code);

test(`the viewer is within ${FIRST_PICTURE_KB} kB`, (context) =>
  assertWithin(FIRST_PICTURE_KB, codeOf(download()), context));

for (const [name, { onDemand }] of Object.entries(SOURCES)) {
  const budget = LARGER_KB[name] ?? FIRST_PICTURE_KB;
  test(`the viewer and the code for ${name} are within ${budget} kB, with nothing for Tiled maps`, (context) => {
    const files = download(...onDemand);
    assertWithin(budget, codeOf(files), context);
    const readsTiled = ({ code }) => code.includes('firstgid');
    assert.ok(chunks.some(readsTiled) && !files.some(readsTiled));
  });
}

test(`the classic script is within ${CLASSIC_SCRIPT_KB} kB`, (context) =>
  assertWithin(CLASSIC_SCRIPT_KB, [readFileSync('dist/iso-map-elements.min.js')], context));
