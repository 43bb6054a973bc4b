// Runs the browser tests on the built classic script, whose names and templates are minified.
import { readdirSync, readFileSync } from 'node:fs';
import * as exported from '../../dist/index.js';
import config from '../../web-test-runner.config.js';

const BUILT = '/built.js';
const NAMES = Object.keys(exported);
const ENTRY = /\/(src\/core|components\/(index|elements|[\w-]+\/define))\.js$/;
const SOURCE = /\.\.\/(src|components)\//;
const IMPORT = /^import (?:\{([^}]+)\} from )?'(.+)';$/gm;

/** Whether a test knows no more of the package than its users can. */
function usesOnlyExports(file) {
  const code = readFileSync(file, 'utf8');
  const isPublic = ([, names = '', path]) =>
    !SOURCE.test(path) || (names.match(/\w+/g) ?? []).every((name) => NAMES.includes(name));
  return [...code.matchAll(IMPORT)].every(isPublic) && !/\.(engine|plane|pyramid)\b/.test(code);
}

/** Points tests and stories at the script wherever they import what it exports. */
const builtPlugin = {
  name: 'built',
  serve({ path }) {
    if (path !== BUILT) return undefined;
    const script = readFileSync('dist/iso-map-elements.min.js', 'utf8');
    return `${script}\nexport const { ${NAMES} } = IsoMapElements;`;
  },
  transform({ path, body }) {
    if (path.endsWith('.html')) return body.replace('/components/index.ts', BUILT);
    if (!/^\/(test|stories)\/.*\.[jt]s$/.test(path)) return undefined;
    return body.replace(/^(import .*?)'([^']+)';$/gms, (whole, start, from) => {
      const names = start.match(/\{([^}]+)\}/)?.[1].match(/\w+/g) ?? [];
      const isExported = SOURCE.test(from) && names.every((name) => NAMES.includes(name));
      return isExported || ENTRY.test(from) ? `${start}'${BUILT}';` : whole;
    });
  },
};

export default {
  ...config,
  files: readdirSync('test', { recursive: true })
    .map((file) => `test/${file.replaceAll('\\', '/')}`)
    .filter((file) => file.endsWith('.test.ts') && usesOnlyExports(file)),
  plugins: [builtPlugin, ...config.plugins],
};
