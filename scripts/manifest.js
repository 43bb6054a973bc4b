// Writes custom-elements.json: a module for each element's entry, with its documented members.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { readable, typesOf } from './declared-types.js';
import { TAGS } from './elements.js';

const sources = readdirSync('components', { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => `components/${file.replaceAll('\\', '/')}`)
  .map((path) =>
    ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true),
  );
const { schemaVersion, modules } = create({ modules: sources, plugins: litPlugin() });

// The analyzer also lists callbacks, and its guesses from assignments and `dispatchEvent` calls.
const isPublic = ({ description, privacy = 'public' }) => description && privacy === 'public';

function describe(tag) {
  const types = typesOf(tag);
  const { className: name } = types;
  const path = `dist/${tag}.js`;
  const found = modules
    .filter((module) => module.path.startsWith(`components/${tag}/`))
    .flatMap((module) => module.declarations)
    .find((declaration) => declaration.name === name);
  const list = (items = [], typeOf) =>
    items.filter(isPublic).map((item) => {
      const type = typeOf(item);
      return { ...item, type: type && { text: readable(type) } };
    });
  const declaration = {
    ...found,
    customElement: true,
    tagName: tag,
    superclass: { name: 'LitElement', package: 'lit' },
    attributes: list(found.attributes, ({ fieldName }) => types.read(fieldName)),
    members: list(found.members, ({ kind, name }) =>
      kind === 'field' ? types.read(name) : undefined,
    ),
    events: list(found.events, ({ name }) => types.event(name)),
  };
  const reference = { name, module: path };
  return {
    kind: 'javascript-module',
    path,
    declarations: [declaration],
    exports: [
      { kind: 'js', name, declaration: reference },
      { kind: 'custom-element-definition', name: tag, declaration: reference },
    ],
  };
}

// The base classes are not published.
const withoutBases = (key, value) => (key === 'inheritedFrom' ? undefined : value);
const manifest = { schemaVersion, modules: TAGS.map(describe) };
writeFileSync('dist/custom-elements.json', JSON.stringify(manifest, withoutBases, 2));
