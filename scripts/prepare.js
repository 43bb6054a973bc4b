// npm runs `prepare` when another project installs this one from git, which needs a build, and
// also after every install in a checkout, which does not.
import { execSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

const project = process.env.npm_config_local_prefix ?? '.';
if (realpathSync(project) !== realpathSync('.')) execSync('npm run build', { stdio: 'inherit' });
