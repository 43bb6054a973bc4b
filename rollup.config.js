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

const minifier = {
  name: 'minifier',
  renderChunk: (code) =>
    minify(code, {
      ecma: 2022,
      compress: { passes: 3 },
      sourceMap: true,
      format: { comments: 'some' },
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
    plugins: compile(),
    output: {
      dir: 'dist',
      chunkFileNames: 'chunks/[name]-[hash].js',
      hoistTransitiveImports: false,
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
