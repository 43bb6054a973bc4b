import { readdirSync } from 'node:fs';
import fromDocs from './docs.config.js';

const input = readdirSync('.').filter((name) => name.endsWith('.html') && name !== 'plain.html');

export default {
  ...fromDocs,
  // Strict Mode only acts in React's development build.
  define: { 'process.env.NODE_ENV': '"development"' },
  build: { rolldownOptions: { input } },
  ssr: { noExternal: true },
};
