import { readdirSync } from 'node:fs';

/** Every element's tag, which is also the name of its folder and of its package entry. */
export const TAGS = readdirSync(new URL('../components', import.meta.url)).filter((name) =>
  name.includes('-'),
);
