// Installs a folder's locked dependencies unless they are already there. Uses only Node itself.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.argv[2] ?? '.';
const readJson = (...path) => JSON.parse(readFileSync(join(folder, ...path), 'utf8'));

const isMissing = ([path, { version, optional }]) =>
  path !== '' &&
  !optional &&
  (!existsSync(join(folder, path, 'package.json')) ||
    readJson(path, 'package.json').version !== version);

if (Object.entries(readJson('package-lock.json').packages).some(isMissing)) {
  execSync('npm ci --include=dev --no-audit --no-fund', { cwd: folder, stdio: 'inherit' });
}
