import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';

/** Files whose paths have the same one of these in them are put side by side, in this order. */
const GROUPS = [
  'src/color',
  'src/model',
  'src/editing',
  'src/rules',
  'src/generate',
  'src/formats',
  'src/camera',
  'src/raster',
  'src/input',
  'src/engine',
  '.styles.ts',
  'words.ts',
  'components/shared',
  'components',
];

/**
 * A Rollup plugin for a bundle of all the source. Gzip finds repeats only within 32 kB, so this has
 * `entry` import the files with like next to like. Each still comes after what it imports.
 */
export function groupModules(entry) {
  const files = ['src', 'components']
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /(?<!\.d)\.ts$/.test(file) && file !== entry)
    .sort();
  const imports = GROUPS.flatMap((group) => files.filter((file) => file.includes(group)))
    .map((file) => `import ${JSON.stringify(resolve(file))};`)
    .join('');
  return {
    name: 'group-modules',
    transform: (code, id) => (id === resolve(entry) ? { code: imports + code, map: null } : null),
  };
}
