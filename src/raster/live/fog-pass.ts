import { REMEMBERED, UNSEEN, VISIBLE } from '../../model/fog.js';
import { over, scalePixel, toPixel } from '../blend.js';
import type { Buffers } from '../buffers.js';
import type { Pass, Scene } from '../pass.js';
import { providePass } from '../pass-list.js';
import { fogStates, watchFog } from './fog-states.js';

const DARKNESS = toPixel(0x161c2a);
const DUSK = scalePixel(toPixel(0x1b2338), 150);

/** Dims what is remembered, and takes what is unseen out of both the picture and the ID buffer. */
class FogPass implements Pass {
  constructor(private readonly scene: Scene) {}

  draw(target: Buffers): void {
    if (target.isEmpty) return;
    target.beginArt();
    const states = fogStates(this.scene)!;
    const { ids, art, items, itemList, page } = target;
    let id = 0;
    let item = 0;
    let shownId = 0;
    let state = VISIBLE;
    for (let at = 0; at < ids.length; at++) {
      if (ids[at] !== id || items[at] !== item) {
        id = shownId = ids[at];
        item = items[at];
        const tile = page.decode(id);
        state = id ? (states[tile] ?? UNSEEN) : VISIBLE;
        // A barrier is known if either of its tiles is, and must then name that one.
        const other = item && state !== VISIBLE ? (itemList[item - 1].otherTile?.(tile) ?? -1) : -1;
        if (other >= 0 && states[other] > state) {
          state = states[other];
          shownId = page.encode(other);
        }
      }
      if (state === REMEMBERED) art[at] = over(DUSK, art[at]);
      else if (state === UNSEEN) art[at] = DARKNESS;
      ids[at] = state === UNSEEN ? 0 : shownId;
    }
  }

  watch(changed: () => void): () => void {
    return watchFog(this.scene, () => changed());
  }
}

providePass('fog', (scene) => new FogPass(scene));
