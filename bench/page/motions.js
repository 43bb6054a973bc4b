// Each starts a motion of `view` and gives the step that it takes in a frame.
import { startPan } from './frames.js';
import { TILE_WIDTH } from './view.js';

/** Goes from 0 to 1, to -1 and back in two seconds, at an even pace. */
function swing(apply) {
  let frame = 0;
  return () => apply((Math.asin(Math.sin((++frame * Math.PI) / 60)) * 2) / Math.PI);
}

export const MOTIONS = {
  pan: startPan,
  /** Between 0.7 and 1.4 times the size. */
  zoom: (view, _, tileWidth) =>
    swing((share) => view.jumpTo({ zoom: (tileWidth / TILE_WIDTH) * Math.SQRT2 ** share })),
  turn: (view) => () => view.jumpTo({ bearing: view.camera.bearing + 1 }),
  tilt: (view) => swing((share) => view.jumpTo({ pitch: 40 + 20 * share })),
  /** Ahead in perspective, on a gentle curve. */
  flight(view) {
    view.projection = 'perspective';
    return () => {
      view.panBy(0, -8);
      view.jumpTo({ bearing: view.camera.bearing + 0.3 });
    };
  },
};
