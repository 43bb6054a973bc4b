import { readdirSync, readFileSync } from 'node:fs';

export const PAGES = [
  ...readdirSync('.').filter((name) => name === 'README.md'),
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

const BLOCK = /(?:^<!-- given:((?:(?!-->)[^])*)-->\s*)?^ *```(\w*)\r?\n([^]*?)^ *```/gm;

/** The code blocks of a Markdown file, each with the code in a `<!-- given: -->` just above it. */
export function examplesIn(path) {
  const text = readFileSync(path, 'utf8');
  return [...text.matchAll(BLOCK)].map(({ 1: given = '', 2: language, 3: code, index }) => ({
    line: text.slice(0, index).split('\n').length,
    language,
    given,
    code,
  }));
}
