import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const { modules } = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8'));

for (const element of modules.flatMap((module) => module.declarations)) {
  const path = `docs/${element.tagName}.md`;

  test(`${path} names every attribute, property, method and event`, () => {
    const code = readFileSync(path, 'utf8').match(/```[^]*?```|`[^`]+`/g);
    const words = new Set(code.join(' ').match(/[\w-]+/g));
    // A property goes by the name of its attribute.
    const members = element.members.filter(({ attribute }) => !attribute);
    const names = [...element.attributes, ...members, ...element.events].map(({ name }) => name);
    assert.deepEqual(
      names.filter((name) => !words.has(name)),
      [],
    );
  });
}
