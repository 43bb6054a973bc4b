// Each entry by itself, after tree shaking.
import { test } from 'node:test';
import { build } from 'esbuild';
import { TAGS } from '../../scripts/elements.js';
import { assertDraws } from './drawing.js';
import { assertElementWorks, elementPage, serve, startBrowser } from './support.js';

const visit = await startBrowser();
const options = { bundle: true, minify: true, format: 'esm', write: false };

async function check(tag, code) {
  const { outputFiles } = await build({
    ...options,
    stdin: { contents: code, resolveDir: '.' },
    splitting: true,
    outdir: 'site',
  });
  const site = await serve((path) =>
    path === '/page.html'
      ? elementPage(tag, '<script type="module" src="stdin.js"></script>')
      : outputFiles.find((file) => file.path.endsWith(path.slice(1)))?.text,
  );
  await visit(`${site}/page.html`, (page) => assertElementWorks(page, tag));
}

for (const tag of TAGS) {
  test(`${tag} registers its element`, () => check(tag, `import 'iso-map-elements/${tag}';`));
}

test('the main entry registers elements when only a class is imported', () =>
  check('iso-map', `import { TileMap } from 'iso-map-elements'; window.TileMap = TileMap;`));

test('core keeps its passes', async () => {
  const { outputFiles } = await build({
    ...options,
    entryPoints: ['test/package/consumer/draw.js'],
    alias: { 'iso-map-elements/core': './dist/core.js' },
  });
  const code = Buffer.from(outputFiles[0].contents).toString('base64');
  assertDraws((await import(`data:text/javascript;base64,${code}`)).draw);
});
