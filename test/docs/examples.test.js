// Runs every `html` and `js` block of the docs. None may throw, warn or fail to load a map.
//
// - An `html` block is a page. If it does not load the package itself, it gets the classic script.
// - A `js` block that imports from `node:` runs in Node, in a copy of the `files` folder.
// - Any other runs in a page with the elements that it names, where `view` is an <iso-map> and
//   `map` is its map. If it imports nothing, it also has all of the package's exports.
// - `<!-- given: const door = … -->` above a `js` block runs first. Readers do not see it.
// - `expression; // 12` must give that number, `true` or `false`.
// - A file that is not in `files` is answered with one of the same extension.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { TAGS } from '../../scripts/elements.js';
import { assertMapShows, clickMap, startBrowser } from '../package/support.js';
import { examplesIn, PAGES } from './examples.js';
import { CLASSIC_SCRIPT, FILES, IMPORT_MAP, startSite } from './site.js';

const { origin, files } = await startSite();
const visit = await startBrowser();

const HEAD = `<!doctype html>${IMPORT_MAP}<script>
  addEventListener('error', ({ detail }) => detail && console.error(detail.message), true);
</script>`;

function pageFor({ code }) {
  const companions = TAGS.filter((tag) => tag !== 'iso-map' && code.includes(tag));
  return `${HEAD}<iso-map id="view"></iso-map>
    ${companions.map((tag) => `<${tag} for="view"></${tag}>`).join('')}
    <script type="module">
      import { TileMap } from 'iso-map-elements';
      view.map = window.map = new TileMap({ width: 32, height: 32 });
    </script>`;
}

const STATED_RESULT = /^(?!const |let )(\S.*); \/\/ (true|false|0x[\da-f]+|-?[\d.]+)(,.*)?$/gm;
const scriptOf = ({ given, code }) =>
  `${given}\n${code.replace(STATED_RESULT, (line, expression, result) => {
    return `if ((${expression}) !== ${result}) throw new Error(${JSON.stringify(`Untrue: ${line}`)});`;
  })}`;

/** Lets the page finish, then clicks its map so that listeners run too. */
async function exercise(page) {
  const idle = () =>
    page.$$eval('body *', (elements) => Promise.all(elements.map((element) => element.idle?.())));
  const unknown = await page.$$eval(':not(:defined)', (all) => all.map((tag) => tag.localName));
  assert.deepEqual(unknown, []);
  await idle();
  if (!(await page.evaluate(() => !!document.querySelector('iso-map')?.map))) return;
  await assertMapShows(page);
  await clickMap(page);
  await idle();
}

function runHtml({ code }) {
  const script = code.includes('iso-map-elements')
    ? ''
    : `<script src="${CLASSIC_SCRIPT}"></script>`;
  const local = code.replace(/src="[^"]*\/iso-map-elements\.min\.js"/g, `src="${CLASSIC_SCRIPT}"`);
  files.set('page.html', HEAD + script + local);
  return visit(`${origin}/page.html`, exercise);
}

function runInPage(example) {
  files.set('page.html', pageFor(example)).set('example.js', scriptOf(example));
  return visit(`${origin}/page.html`, async (page) => {
    if (!/^import /m.test(example.code)) {
      await page.evaluate(
        `import('iso-map-elements').then((all) => void Object.assign(window, all))`,
      );
    }
    await page.evaluate(`import('/example.js').then(() => {})`);
    await exercise(page);
  });
}

function runInNode(example, context) {
  // Inside the checkout, the package can be imported by its name.
  mkdirSync('.cache', { recursive: true });
  const cwd = mkdtempSync('.cache/example-');
  context.after(() => rmSync(cwd, { recursive: true }));
  cpSync(FILES, cwd, { recursive: true });
  writeFileSync(join(cwd, 'example.js'), scriptOf(example));
  execFileSync(process.execPath, ['example.js'], { cwd, stdio: 'pipe' });
}

for (const path of PAGES) {
  for (const example of examplesIn(path)) {
    const runJs = example.code.includes(`from 'node:`) ? runInNode : runInPage;
    const run = { html: runHtml, js: runJs }[example.language];
    if (run) test(`${path}:${example.line}`, (context) => run(example, context));
  }
}
