// Runs the suites in ./suites, or those named on the command line, and prints a table for each.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import { readOptions } from './harness/options.js';
import { markdownTable, saveOutput } from './harness/report.js';
import { startSession } from './harness/session.js';

const suites = readdirSync(new URL('suites', import.meta.url)).map((file) => basename(file, '.js'));
const options = readOptions(suites);
const session = await startSession(options);

let report = '';
function print(text) {
  console.log(`${text}\n`);
  saveOutput('report.md', (report += `${text}\n\n`));
}

try {
  print(`${cpus().length} x ${cpus()[0].model}. ${await session.describe()}`);
  for (const name of options.suites) {
    const start = performance.now();
    const { about, run } = await import(`./suites/${name}.js`);
    print(`## ${name}\n\n${about}`);
    for (const rows of await run(session, options)) {
      if (rows.length > 0) print(markdownTable(rows));
    }
    print(`It took ${Math.round((performance.now() - start) / 1000)} s.`);
  }
} finally {
  await session.close();
}
