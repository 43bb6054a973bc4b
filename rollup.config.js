import { readFileSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { minify } from '@swc/core';
import esbuild from 'rollup-plugin-esbuild';
import { groupModules } from './scripts/build/group-modules.js';
import { minifyTemplates } from './scripts/build/minify-templates.js';
import { shortNames } from './scripts/build/short-names.js';
import { TAGS } from './scripts/elements.js';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const isDependency = (id) =>
  Object.keys(dependencies).some((name) => id === name || id.startsWith(`${name}/`));

const EVERYTHING = 'components/index.ts';

// Both builds get the same names, so that a map from one can be shown by an element of the other.
const mangleCache = shortNames(EVERYTHING);
const mangleProps = new RegExp(`^(${Object.keys(mangleCache).join('|')})$`);
const compile = () => [minifyTemplates(), esbuild({ target: 'es2022', mangleProps, mangleCache })];

/** Files that a page mostly needs together. As many small chunks they would gzip badly. */
const CHUNKS = {
  'load-map':
    /formats.(load-map|load-error|source|limits|elevation.(landscape|ground-cover|survey|scale|patches))\.ts$/,
  heightmap: /formats.(png|png-chunks|read-png|elevation.heightmap)\.ts$/,
};

const minifier = {
  name: 'minifier',
  renderChunk: (code, _, { format }) =>
    minify(code, {
      ecma: 2022,
      module: format === 'es',
      compress: { passes: 3 },
      sourceMap: true,
      // A page that names no charset would misread anything but ASCII.
      format: { comments: 'some', asciiOnly: true },
    }),
};

export default [
  // The package's entries. Dependencies stay outside, so that Node gets Lit's own build for Node.
  {
    input: {
      index: EVERYTHING,
      elements: 'components/elements.ts',
      core: 'src/core.ts',
      ...Object.fromEntries(TAGS.map((tag) => [tag, `components/${tag}/define.ts`])),
    },
    external: isDependency,
    plugins: [compile(), minifier],
    output: {
      dir: 'dist',
      chunkFileNames: 'chunks/[name].js',
      hoistTransitiveImports: false,
      manualChunks: (id) => Object.keys(CHUNKS).find((name) => CHUNKS[name].test(id)),
      onlyExplicitManualChunks: true,
      sourcemap: true,
    },
  },
  // The classic script, with everything inside.
  {
    input: EVERYTHING,
    plugins: [groupModules(EVERYTHING), nodeResolve({ browser: true }), compile(), minifier],
    output: {
      file: 'dist/iso-map-elements.min.js',
      format: 'iife',
      name: 'IsoMapElements',
      inlineDynamicImports: true,
      banner:
        '/*! Includes Lit. @license Copyright 2017 Google LLC SPDX-License-Identifier: BSD-3-Clause */',
      sourcemap: true,
    },
  },
];
