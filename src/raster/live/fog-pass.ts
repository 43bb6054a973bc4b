import { UNSEEN, VISIBLE } from '../../model/fog.js';
import { DARKNESS, tonedArt } from '../blend.js';
import type { Buffers } from '../buffers.js';
import { NEUTRAL_TONE } from '../look.js';
import type { Pass, Scene } from '../pass.js';
import { providePass } from '../pass-list.js';
import { fogStates, watchFog } from './fog-states.js';

/** Out of 256: how much of its light remembered ground keeps. */
const DUSK = 140;
const DUSK_TONE = (NEUTRAL_TONE * DUSK) >> 8;

function hide(target: Buffers, start: number, end: number): void {
  target.beginArt();
  const { ids, art } = target;
  for (let at = start; at < end; at++) {
    ids[at] = 0;
    art[at] = DARKNESS;
  }
}

/** Lowering the ground's tone costs nothing when it is painted, where a veil over it would. */
function dim({ looks, art, hasArt }: Buffers, start: number, end: number): void {
  for (let at = start; at < end; at++) {
    looks[at] = (looks[at] & ~255) | (((looks[at] & 255) * DUSK) >> 8);
    if (hasArt && art[at] !== 0) art[at] = tonedArt(art[at], DUSK_TONE);
  }
}

/** Dims what is remembered, and takes what is unseen out of both the picture and the ID buffer. */
class FogPass implements Pass {
  constructor(private readonly scene: Scene) {}

  draw(target: Buffers): void {
    if (target.isEmpty) return;
    const states = fogStates(this.scene)!;
    const { ids, items, itemList, page, hasArt } = target;
    for (let start = 0, end = 0; start < ids.length; start = end) {
      const id = ids[start];
      const item = hasArt ? items[start] : 0;
      while (end < ids.length && ids[end] === id && (!hasArt || items[end] === item)) end++;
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
      if (state === UNSEEN) hide(target, start, end);
      else if (state !== VISIBLE) dim(target, start, end);
    }
  }

  watch(changed: () => void): () => void {
    return watchFog(this.scene, () => changed());
  }
}

providePass('fog', (scene) => new FogPass(scene));
