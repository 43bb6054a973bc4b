// Writes the `react` and `vue` entries, which hold only types, from the manifest.
import { readFileSync, writeFileSync } from 'node:fs';
import { importable, typesOf } from './declared-types.js';

const { modules } = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8'));
const elements = modules.map((module) => module.declarations[0]);

const field = (name, type, description) =>
  `      /** ${description} */\n      '${name}'?: ${type};`;

/** What a template can set on an element. `listener` names the prop that listens to an event. */
function propsOf({ tagName, members, events }, listener) {
  const types = typesOf(tagName);
  const settable = members.filter((member) => member.kind === 'field' && !member.readonly);
  const properties = settable.flatMap(({ name, attribute, description }) => {
    const type = importable(types.written(name));
    // An attribute written out in a template is text, even when it stands for a number.
    const takesNumber = attribute && /(^|\| )number( \||$)/.test(type);
    return [...new Set([name, attribute ?? name])].map((key) =>
      field(key, `${type}${takesNumber ? ' | `${number}`' : ''} | undefined`, description),
    );
  });
  const listeners = events.map(({ name, description }) => {
    const type = types.event(name);
    return field(
      listener(name),
      `(event: ${type ? importable(type) : 'Event'}) => void`,
      description,
    );
  });
  return `{\n${[...properties, ...listeners].join('\n')}\n    }`;
}

function write(framework, listener, header) {
  const tags = elements.map((element) => {
    const { description, tagName: tag } = element;
    return `  /** ${description} */\n  '${tag}': Tag<HTMLElementTagNameMap['${tag}'], ${propsOf(element, listener)}>;`;
  });
  const code = `import './components/index.js';\n${header}\ninterface Tags {\n${tags.join('\n')}\n}\n`;
  writeFileSync(`dist/types/${framework}.d.ts`, code);
  writeFileSync(`dist/${framework}.js`, 'export {};\n');
}

write(
  'react',
  (event) => `on${event}`,
  `import type { DetailedHTMLProps, HTMLAttributes } from 'react';

type Tag<Element, Props> = Props &
  Omit<DetailedHTMLProps<HTMLAttributes<Element>, Element>, keyof Props>;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}
`,
);

write(
  'vue',
  (event) => `on-${event}`.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
  `import type { HTMLAttributes, PublicProps } from 'vue';
import type { Fog, Palette, TileMap } from './src/core.js';

type Tag<Element, Props> = new () => Element & {
  $props: Props & Omit<HTMLAttributes & PublicProps, keyof Props>;
};

declare module 'vue' {
  interface GlobalComponents extends Tags {}
}

// Otherwise a ref's type drops their private members, and no longer fits a property.
declare module '@vue/reactivity' {
  interface RefUnwrapBailTypes {
    isoMapElements: Fog | Palette | TileMap;
  }
}
`,
);
