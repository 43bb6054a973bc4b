// One animation frame serves every element on the page, and none is asked for at rest.

import { clamp } from '../model/math.js';

/** Returns whether it wants another frame. `deadline` is in the clock of `performance.now()`. */
export type FrameTask = (now: number, deadline: number) => boolean;

/** How long a frame may spend drawing, which leaves the browser time for its own work. */
export const FRAME_BUDGET_MS = 10;
/** When frames come late, because the page has work of its own, the budget shrinks as far as this. */
const LEAST_BUDGET_MS = 5;
const LATE_MS = 25;

/** Cameras move before anything is drawn, so that the picture does not lag a frame behind. */
const queues = { move: new Set<FrameTask>(), draw: new Set<FrameTask>() };
let isWaiting = false;
let budget = FRAME_BUDGET_MS;
let lastFrame = -Infinity;

export function requestFrame(phase: keyof typeof queues, task: FrameTask): void {
  queues[phase].add(task);
  if (isWaiting) return;
  isWaiting = true;
  requestAnimationFrame(runFrame);
}

function runFrame(now: number): void {
  const gap = now - lastFrame;
  lastFrame = now;
  if (gap > 4 * LATE_MS) budget = FRAME_BUDGET_MS;
  else budget = clamp(budget + (gap > LATE_MS ? -2 : 0.01), LEAST_BUDGET_MS, FRAME_BUDGET_MS);
  const deadline = performance.now() + budget;
  for (const queue of [queues.move, queues.draw]) {
    for (const task of [...queue]) {
      queue.delete(task);
      try {
        if (task(now, deadline)) queue.add(task);
      } catch (error) {
        // One element's fault must not stop the others.
        reportError(error);
      }
      // Tasks that did not get a turn stay ahead of those that did.
      if (queue === queues.draw && performance.now() > deadline + FRAME_BUDGET_MS) break;
    }
  }
  isWaiting = queues.move.size + queues.draw.size > 0;
  if (isWaiting) requestAnimationFrame(runFrame);
}
