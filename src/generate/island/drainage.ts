import FlatQueue from 'flatqueue';
import type { Field } from './field.js';

/** Where rain goes on a landscape. Water moves only across edges, so rivers have no gaps. */
export interface Drainage {
  /** The land's nodes, each after the one that it drains to. */
  order: Int32Array;
  downstream: Int32Array;
  /** How many nodes drain through each. */
  flow: Float32Array;
  /** The height with every hollow filled to its brim. */
  filled: Float32Array;
}

/** Floods inland from the sea, lowest node first, so that all land finds a way down. */
export function drain({ side, values: heights }: Field): Drainage {
  const downstream = new Int32Array(heights.length).fill(-1);
  const filled = heights.slice();
  const order = new Int32Array(heights.length);
  const queue = new FlatQueue<number>();
  const steps = [-side, 1, side, -1];
  heights.forEach((height, node) => {
    if (height > 0) return;
    downstream[node] = node;
    if (steps.some((step) => heights[node + step] > 0)) queue.push(node, 0);
  });

  let count = 0;
  for (let node = queue.pop(); node !== undefined; node = queue.pop()) {
    for (const step of steps) {
      const next = node + step;
      if (downstream[next] !== -1) continue;
      downstream[next] = node;
      filled[next] = Math.max(heights[next], filled[node]);
      order[count++] = next;
      // In a hollow the true height breaks the tie, so that a river winds along its floor.
      queue.push(next, filled[next] + heights[next] * 0.01);
    }
  }

  const flow = new Float32Array(heights.length);
  for (let i = count - 1; i >= 0; i--) flow[downstream[order[i]]] += ++flow[order[i]];
  return { order: order.subarray(0, count), downstream, flow, filled };
}

/** Lets streams cut their valleys, deeper where they carry more, and the valleys' sides slump. */
export function erode(
  { side, values: heights }: Field,
  { order, downstream, flow }: Drainage,
): void {
  for (const node of order) {
    const below = Math.max(heights[downstream[node]], 1e-4);
    const power = 0.016 * Math.sqrt(flow[node] - 1);
    if (heights[node] > below) heights[node] = (heights[node] + power * below) / (1 + power);
    else heights[node] += (below - heights[node]) * 0.3;
  }
  const before = heights.slice();
  for (const node of order) {
    const round = before[node - 1] + before[node + 1] + before[node - side] + before[node + side];
    heights[node] = Math.max(before[node] * 0.76 + round * 0.06, 1e-4);
  }
}
