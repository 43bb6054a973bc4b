// What the docs' examples find on their server: the built package and some sample files.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { build } from 'esbuild';
import { TAGS } from '../../scripts/elements.js';
import { serve } from '../package/support.js';

export const FILES = 'test/docs/files';
export const CLASSIC_SCRIPT = '/iso-map-elements.min.js';

const ENTRIES = ['index', 'core', 'elements', ...TAGS];
const specifier = (entry) => `iso-map-elements/${entry}`.replace(/\/index$/, '');
const imports = Object.fromEntries(ENTRIES.map((entry) => [specifier(entry), `/${entry}.js`]));

/** Stands in for a bundler. */
export const IMPORT_MAP = `<script type="importmap">${JSON.stringify({ imports })}</script>`;

/** Gives the origin, and the files by name, to which pages can be added. */
export async function startSite() {
  const { outputFiles } = await build({
    entryPoints: ENTRIES.map((entry) => `dist/${entry}.js`),
    ...{ bundle: true, splitting: true, format: 'esm', outdir: 'site', write: false },
  });
  const files = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
  files.set(basename(CLASSIC_SCRIPT), readFileSync(`dist${CLASSIC_SCRIPT}`));
  const samples = readdirSync(FILES, { recursive: true }).filter(extname).sort();

  function sampleFor(path) {
    const sample =
      samples.find((name) => basename(name) === basename(path)) ??
      samples.find((name) => extname(name) === extname(path));
    return sample && readFileSync(join(FILES, sample));
  }

  return { files, origin: await serve((path) => files.get(basename(path)) ?? sampleFor(path)) };
}
