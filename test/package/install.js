// The package as others get it: installed outside the checkout, from a tarball and from git.
// This takes minutes and needs the npm registry, so it runs from `npm run test:install`.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { TAGS } from '../../scripts/elements.js';
import { examplesIn } from '../docs/examples.js';
import { assertDraws } from './drawing.js';
import * as pages from './support.js';

const root = mkdtempSync(join(tmpdir(), 'iso-map-elements-'));
after(() => rmSync(root, { recursive: true }));
const visit = await pages.startBrowser();

function run(command, cwd) {
  try {
    execSync(command, { cwd, stdio: 'pipe' });
  } catch ({ stdout, stderr }) {
    assert.fail(`${command}\n${stdout}${stderr}`);
  }
}

/** Each gives what to pass to `npm install`. */
const SOURCES = {
  tarball() {
    run(`npm pack --pack-destination "${root}"`);
    return join(
      root,
      readdirSync(root).find((name) => name.endsWith('.tgz')),
    );
  },
  /** A repository of the files as they are now, committed or not. */
  git() {
    const repository = join(root, 'repository.git');
    const git = `git --git-dir "${repository}" --work-tree . -c user.name=Test -c user.email=`;
    run(`git init --bare "${repository}"`);
    run(`${git} add --all && ${git} commit --no-gpg-sign --message Snapshot`);
    return `git+${pathToFileURL(repository)}`;
  },
};

/** Adds what is made from the elements and the docs to a copy of the `consumer` folder. */
function addPages(project) {
  const write = (name, text) => writeFileSync(join(project, name), text);
  for (const tag of TAGS) {
    const script = `<script type="module">import 'iso-map-elements/${tag}';</script>`;
    write(`${tag}.html`, pages.elementPage(tag, script));
  }
  const script = 'node_modules/iso-map-elements/dist/iso-map-elements.min.js';
  write('plain.html', pages.mapPage(`<script src="/${script}"></script>`));
  for (const { language, code } of examplesIn('docs/frameworks.md')) {
    if (language === 'ts') write(code.includes('vitejs') ? 'docs.config.js' : 'docs.ts', code);
    if (language === 'tsx') write('react/Island.tsx', code);
    if (language === 'vue') write('vue/Island.vue', code);
  }
}

for (const [name, makeSource] of Object.entries(SOURCES)) {
  describe(`installed from ${name}`, () => {
    const project = join(root, name);
    let site;

    before(async () => {
      cpSync('test/package/consumer', project, { recursive: true });
      addPages(project);
      run(`npm install --no-audit --no-fund "${makeSource()}"`, project);
      run('npx vite build', project);
      site = await pages.serveFolder(join(project, 'dist'));
    });

    test('works in a plain page', async () =>
      visit(`${await pages.serveFolder(project)}/plain.html`, pages.assertMapWorks));

    for (const tag of TAGS) {
      test(`${tag} works by itself in Vite`, () =>
        visit(`${site}/${tag}.html`, (page) => pages.assertElementWorks(page, tag)));
    }

    for (const framework of ['react', 'vue']) {
      test(`the docs' example works in ${framework}`, () =>
        visit(`${site}/${framework}.html?docs`, pages.assertMapWorks));

      test(`${framework} passes a map, attributes and events`, () =>
        visit(`${site}/${framework}.html`, async (page) => {
          await pages.assertMapWorks(page);
          await page.waitForSelector('::-p-text(bad-option)');
          const state = (view) => [view.pickMode, view.zoom, view.map.elevationAt(2, 2)];
          assert.deepEqual(await page.$eval('iso-map', state), ['direct', 2, 0]);
          assert.equal(await page.$eval('iso-map', (view) => view.showIds), false);

          // The button edits the map through the framework's own reference to it.
          const look = async () => (await page.$('iso-map')).screenshot({ encoding: 'base64' });
          await page.hover('button');
          await pages.waitForMap(page);
          const flat = await look();
          await page.click('button');
          await pages.waitForMap(page);
          assert.deepEqual(await page.$eval('iso-map', state), ['direct', 2, 1]);
          assert.notEqual(await look(), flat);
        }));
    }

    test('core makes a PNG in Node, as it is and after Vite', async () => {
      run('npx vite build --ssr draw.js --outDir bundled', project);
      for (const file of ['draw.js', 'bundled/draw.js']) {
        assertDraws((await import(pathToFileURL(join(project, file)))).draw);
      }
    });

    test('the types allow right uses and refuse wrong ones', () => {
      run('npx tsc', project);
      run('npx tsc --project react', project);
      run('npx vue-tsc --project vue', project);
    });
  });
}
