// What a page downloads, measured on the built package as a bundler would ship it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { rollup } from 'rollup';

const gzippedKb = (code) => gzipSync(code, { level: 9 }).length / 1000;

const bundle = await rollup({
  input: 'dist/iso-map.js',
  plugins: [nodeResolve({ browser: true }), terser()],
});
const { output: chunks } = await bundle.generate({ hoistTransitiveImports: false });

/** The entry, the on-demand chunks with these names, and all that they import. */
function download(...onDemand) {
  const named = (name) => {
    const isIt = (chunk) =>
      chunk.moduleIds.some((id) => new RegExp(`^${name}-.{8}\\.js$`).test(basename(id)));
    return chunks.find(isIt) ?? assert.fail(`Nothing called ${name} is loaded on demand.`);
  };
  const needed = new Set([chunks.find((chunk) => chunk.isEntry), ...onDemand.map(named)]);
  for (const chunk of needed) {
    for (const file of chunk.imports) needed.add(chunks.find((other) => other.fileName === file));
  }
  return [...needed];
}

const kbOf = (files) => files.reduce((sum, chunk) => sum + gzippedKb(chunk.code), 0);

test('the viewer is within 50 kB', (context) => {
  const kb = kbOf(download());
  context.diagnostic(`${kb.toFixed(1)} kB`);
  assert.ok(kb <= 50, `${kb} kB`);
});

/** What the viewer fetches to make a map itself: the map's model, and a reader or the generator. */
const SOURCES = {
  'an island': ['island', 'terrain-art-pass'],
  'a PNG': ['load-map', 'heightmap'],
  'an ESRI grid': ['load-map', 'esri-ascii'],
  'a CSV grid': ['load-map', 'csv'],
};

for (const [name, onDemand] of Object.entries(SOURCES)) {
  test(`the viewer and the code for ${name} are within 70 kB, with nothing for Tiled maps`, (context) => {
    const files = download(...onDemand);
    context.diagnostic(`${kbOf(files).toFixed(1)} kB`);
    assert.ok(kbOf(files) <= 70, `${kbOf(files)} kB`);
    const readsTiled = ({ code }) => code.includes('firstgid');
    assert.ok(chunks.some(readsTiled) && !files.some(readsTiled));
  });
}

test('the classic script is within 240 kB', (context) => {
  const kb = gzippedKb(readFileSync('dist/iso-map-elements.min.js'));
  context.diagnostic(`${kb.toFixed(1)} kB`);
  assert.ok(kb <= 240, `${kb} kB`);
});
