import assert from 'node:assert/strict';
import { decode } from 'fast-png';

/** Fails unless a copy of `consumer/draw.js` makes a PNG with the ground and all that is on it. */
export function assertDraws(draw) {
  const [bare, ...furnished] = [{}, { hasBarrier: true }, { hasEntity: true }].map((options) =>
    decode(draw(options)),
  );
  const alphaAt = (x, y) => bare.data[(y * bare.width + x) * 4 + 3];
  assert.deepEqual([bare.width, bare.height, alphaAt(0, 0), alphaAt(80, 60)], [160, 120, 0, 255]);
  for (const { data } of furnished)
    assert.ok(Buffer.compare(data, bare.data), 'A pass is missing.');
}
