import { clamp, lerp, smoothstep } from '../model/math.js';
import { cleanCamera } from './camera.js';
import type { View } from './view.js';

export interface Flight {
  /** A comfortable length for it, in milliseconds. */
  duration: number;
  /** The view when `fraction` (0 to 1) of the time has passed. */
  at(fraction: number): View;
}

/** A smooth way between two views, which draws back on a long trip so that one sees where it goes. */
export function planFlight(from: View, to: View): Flight {
  const start = from.settings;
  const end = to.settings;
  const turn = ((end.bearing - start.bearing + 540) % 360) - 180;
  const zoomIn = Math.log(end.zoom / start.zoom);
  const across = to.acrossOf(start);
  const depth = to.depthOf(start);
  const distance = Math.hypot(across, depth) * Math.min(from.scale, to.scale);
  const screens = distance / Math.max(end.width, end.height, 1);
  const drawBack = Math.log(Math.hypot(1, screens * 1.5));

  const zoomAt = (along: number) =>
    start.zoom * Math.exp(zoomIn * along - drawBack * 4 * along * (1 - along));
  // Ground is covered in proportion to how much of it is in view, which looks like an even speed.
  const groundBy = (along: number) => {
    let ground = 0;
    for (let step = 0.5; step < 32; step++) ground += along / zoomAt((along * step) / 32);
    return ground;
  };

  return {
    duration: clamp(400 + 200 * Math.abs(zoomIn) + 500 * Math.log1p(screens), 400, 2500),
    at(fraction) {
      if (fraction >= 1) return to;
      const along = smoothstep(0, 1, fraction);
      const travelled = groundBy(along) / groundBy(1);
      return to.with({
        ...to.positionAt(across * (1 - travelled), depth * (1 - travelled)),
        z: lerp(start.z, end.z, travelled),
        pitch: lerp(start.pitch, end.pitch, along),
        ...cleanCamera({ zoom: zoomAt(along), bearing: start.bearing + turn * along }),
      });
    },
  };
}
