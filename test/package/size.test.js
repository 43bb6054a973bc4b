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

const FIRST_PICTURES = {
  'a map given by script': [],
  'an island': ['island'],
  'a PNG': ['load-map', 'heightmap'],
  'an ESRI grid': ['load-map', 'esri-ascii'],
  'a CSV grid': ['load-map', 'csv'],
};

for (const [name, onDemand] of Object.entries(FIRST_PICTURES)) {
  test(`the viewer shows ${name} within 50 kB`, (context) => {
    const kb = download(...onDemand).reduce((sum, chunk) => sum + gzippedKb(chunk.code), 0);
    context.diagnostic(`${kb.toFixed(1)} kB`);
    assert.ok(kb <= 50, `${kb} kB`);
  });
}

test('the classic script is within 150 kB', (context) => {
  const kb = gzippedKb(readFileSync('dist/iso-map-elements.min.js'));
  context.diagnostic(`${kb.toFixed(1)} kB`);
  assert.ok(kb <= 150, `${kb} kB`);
});
