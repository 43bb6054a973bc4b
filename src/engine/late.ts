import type { planFlight } from '../camera/flight.js';
import type { SceneWatcher } from './scene-watcher.js';

let download: Promise<unknown> | null | undefined;

/**
 * What a picture of bare land does without. late-parts.ts puts them here when it is imported, which
 * `core` does, so that a map made by a page's script has nothing to wait for.
 */
export const late: { Watcher?: typeof SceneWatcher; planFlight?: typeof planFlight } = {};

/** Null once they are here or have failed to come. */
export function fetchLateParts(): Promise<unknown> | null {
  if (late.Watcher || download === null) return null;
  return (download ??= import('./late-parts.js')
    .catch(console.error)
    .finally(() => (download = null)));
}
