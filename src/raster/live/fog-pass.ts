import { UNSEEN, VISIBLE } from '../../model/fog.js';
import { over, scalePixel, toPixel } from '../blend.js';
import type { Buffers } from '../buffers.js';
import type { Pass, Scene } from '../pass.js';
import { providePass } from '../pass-list.js';
import { fogStates, watchFog } from './fog-states.js';

const DARKNESS = toPixel(0x161c2a);
const DUSK = scalePixel(toPixel(0x1b2338), 135);

/** Dims what is remembered, and takes what is unseen out of both the picture and the ID buffer. */
class FogPass implements Pass {
  constructor(private readonly scene: Scene) {}

  draw(target: Buffers): void {
    if (target.isEmpty) return;
    target.beginArt();
    const states = fogStates(this.scene)!;
    const { ids, art, items, itemList, page } = target;
    for (let start = 0, end = 0; start < ids.length; start = end) {
      const id = ids[start];
      const item = items[start];
      while (end < ids.length && ids[end] === id && items[end] === item) end++;
      if (id === 0) continue;
      const tile = page.decode(id);
      let state = states[tile] ?? UNSEEN;
      if (state === VISIBLE) continue;
      // A barrier is known if either of its tiles is, and must then name that one.
      const other = item ? (itemList[item - 1].otherTile?.(tile) ?? -1) : -1;
      if (other >= 0 && states[other] > state) {
        state = states[other];
        ids.fill(page.encode(other), start, end);
      }
      for (let at = start; at < end && state !== VISIBLE; at++) {
        if (state === UNSEEN) ids[at] = 0;
        art[at] = state === UNSEEN ? DARKNESS : art[at] ? over(DUSK, art[at]) : DUSK;
      }
    }
  }

  watch(changed: () => void): () => void {
    return watchFog(this.scene, () => changed());
  }
}

providePass('fog', (scene) => new FogPass(scene));
