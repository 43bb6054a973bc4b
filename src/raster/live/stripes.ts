import type { View } from '../../camera/view.js';
import { mixColors, type Rgb } from '../../color/rgb.js';

/** The colour of the stripes on a tile with no value. They let it be told apart by more than its colour. */
export const stripeColor = (ground: Rgb): Rgb =>
  mixColors(ground, (ground & 0xff00) > 0x6000 ? 0x000000 : 0xffffff, 0.3);

/** Says whether a pixel of a view is on a stripe. The stripes keep their place on the map as it pans. */
export function stripesIn(view: View): (x: number, y: number) => boolean {
  const thickness = Math.max(Math.round(view.settings.pixelRatio ?? 1), 1);
  const period = 5 * thickness;
  const origin = view.convergence ? { x: 0, y: 0 } : view.project({ x: 0, y: 0, z: 0 });
  // Rounded away from the whole and half pixels that views tend to start on.
  const shift = Math.floor(origin.x + origin.y + 0.2371) % period;
  return (x, y) => (((x + y - shift) % period) + period) % period < thickness;
}
