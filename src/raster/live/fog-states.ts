import type { FogChange } from '../../model/fog.js';
import type { Scene } from '../pass.js';

export type Shown = Pick<Scene, 'map' | 'overlays'>;

const NOTHING_SEEN = new Uint8Array(0);

/** The state of each tile, or null with no fog. Fog made for a map of another size hides all. */
export function fogStates({ map, overlays }: Shown): Uint8Array | null {
  const { fog } = overlays.values;
  if (!fog) return null;
  return fog.grid.width === map.width && fog.grid.height === map.height ? fog.states : NOTHING_SEEN;
}

/** Calls `changed` for each change to whichever fog is shown, and with nothing when it is replaced. */
export function watchFog({ overlays }: Shown, changed: (change?: FogChange) => void): () => void {
  let stopFog = overlays.values.fog?.subscribe(changed);
  const stopOverlays = overlays.subscribe(({ fog }) => {
    if (fog === overlays.values.fog) return;
    stopFog?.();
    stopFog = overlays.values.fog?.subscribe(changed);
    changed();
  });
  return () => {
    stopFog?.();
    stopOverlays();
  };
}
