import { runnerConfig } from '../runner-config.js';
import { startWebKit } from './webkit.js';
import { driverLauncher } from './launcher.js';

export default runnerConfig(driverLauncher('WebKitGTK', startWebKit));
