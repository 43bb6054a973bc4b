import { readFileSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import esbuild from 'rollup-plugin-esbuild';
import { TAGS } from './scripts/elements.js';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const isDependency = (id) =>
  Object.keys(dependencies).some((name) => id === name || id.startsWith(`${name}/`));

const typescript = () => esbuild({ target: 'es2022' });

export default [
  // The package's entries. Dependencies stay outside, so that Node gets Lit's own build for Node.
  {
    input: {
      index: 'components/index.ts',
      elements: 'components/elements.ts',
      core: 'src/core.ts',
      ...Object.fromEntries(TAGS.map((tag) => [tag, `components/${tag}/define.ts`])),
    },
    external: isDependency,
    plugins: [typescript()],
    output: {
      dir: 'dist',
      chunkFileNames: 'chunks/[name]-[hash].js',
      hoistTransitiveImports: false,
    },
  },
  // The classic script, with everything inside.
  {
    input: 'components/index.ts',
    plugins: [nodeResolve({ browser: true }), typescript(), terser()],
    output: {
      file: 'dist/iso-map-elements.min.js',
      format: 'iife',
      name: 'IsoMapElements',
      inlineDynamicImports: true,
      sourcemap: true,
    },
  },
];
