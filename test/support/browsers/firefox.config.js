import { runnerConfig } from '../runner-config.js';
import { startFirefox } from './firefox.js';
import { driverLauncher } from './launcher.js';

export default runnerConfig(driverLauncher('Firefox', startFirefox));
