// What `npm pack` makes of the last build.
import assert from 'node:assert/strict';
import { execSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';

const folder = mkdtempSync(join(tmpdir(), 'iso-map-elements-'));
after(() => rmSync(folder, { recursive: true }));
const [{ filename }] = JSON.parse(
  execSync(`npm pack --ignore-scripts --json --pack-destination "${folder}"`, { stdio: 'pipe' }),
);

for (const command of ['publint --strict', 'attw']) {
  test(`${command} finds no fault`, () => {
    const { status, stdout, stderr } = spawnSync(
      `npx --no -- ${command} "${join(folder, filename)}"`,
      { shell: true },
    );
    assert.equal(status, 0, `${stdout}${stderr}`);
  });
}
