import type { SceneWatcher } from './scene-watcher.js';

let download: Promise<unknown> | null | undefined;

/**
 * Bare land cannot change, so its picture needs no `SceneWatcher`. That class puts itself here when
 * it is imported, which `core` does, so that a map made by a page's script has nothing to wait for.
 */
export const watching = {
  Watcher: undefined as typeof SceneWatcher | undefined,

  /** Fetches the class. Null once it is here or has failed to come. */
  fetch(): Promise<unknown> | null {
    if (watching.Watcher || download === null) return null;
    return (download ??= import('./scene-watcher.js')
      .catch(console.error)
      .finally(() => (download = null)));
  },
};
