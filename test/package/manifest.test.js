// custom-elements.json, against the elements themselves.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as classes from 'iso-map-elements/elements';
import { TAGS } from '../../scripts/elements.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { customElements: path, exports: entries } = readJson('package.json');
const elements = readJson(path).modules.flatMap((module) => module.declarations);

for (const tag of TAGS) {
  const { name, attributes, members, events } = elements.find(({ tagName }) => tagName === tag);

  test(`${tag} has an entry, and its class is exported`, async () => {
    assert.equal(entries[`./${tag}`]?.default, `./dist/${tag}.js`);
    assert.equal((await import(`iso-map-elements/${tag}`))[name], classes[name]);
  });

  test(`the manifest has every attribute that ${tag} observes`, () => {
    assert.deepEqual(
      attributes.map(({ name }) => name).sort(),
      classes[name].observedAttributes.toSorted(),
    );
  });

  test(`every property and event of ${tag} has a type`, () => {
    const untyped = [...members.filter(({ kind }) => kind === 'field'), ...events].filter(
      ({ type }) => !type || /\bany\b/.test(type.text),
    );
    assert.deepEqual(
      untyped.map(({ name }) => name),
      [],
      `Events get their types in components/${tag}/events.ts.`,
    );
  });
}
