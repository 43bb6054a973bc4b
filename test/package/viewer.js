// The viewer's entry of the built package, as a bundler would ship it.
import assert from 'node:assert/strict';
import { basename } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { rollup } from 'rollup';

const bundle = await rollup({
  input: 'dist/iso-map.js',
  plugins: [nodeResolve({ browser: true }), terser()],
});
export const { output: chunks } = await bundle.generate({ hoistTransitiveImports: false });

/** The entry, the on-demand chunks with these names, and all that they import. */
export function download(...onDemand) {
  const named = (name) => {
    const isIt = (chunk) => chunk.moduleIds.some((id) => basename(id) === `${name}.js`);
    return chunks.find(isIt) ?? assert.fail(`Nothing called ${name} is loaded on demand.`);
  };
  const needed = new Set([chunks.find((chunk) => chunk.isEntry), ...onDemand.map(named)]);
  for (const chunk of needed) {
    for (const file of chunk.imports) needed.add(chunks.find((other) => other.fileName === file));
  }
  return [...needed];
}

/** Each way to a first picture, and the chunks that the viewer fetches for it. */
export const SOURCES = {
  'an island': { attributes: 'generate="island" size="32"', onDemand: ['island'] },
  'a PNG': { attributes: 'src="hill.png"', onDemand: ['load-map', 'heightmap'] },
  'an ESRI grid': { attributes: 'src="hill.asc"', onDemand: ['load-map', 'esri-ascii'] },
  'a CSV grid': { attributes: 'src="hill.csv"', onDemand: ['load-map', 'csv'] },
};
