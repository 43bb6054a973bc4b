import { planFlight } from '../camera/flight.js';
import { late } from './late.js';
import { SceneWatcher } from './scene-watcher.js';

late.Watcher = SceneWatcher;
late.planFlight = planFlight;
