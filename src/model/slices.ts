export interface WorkOptions {
  signal?: AbortSignal;
  /** Called now and then with how much is done, from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

/** Long work that yields how much of it is done, from 0 to 1, wherever it can pause. */
export type Work<Result> = Generator<number, Result, void>;

/** One job's last slice and the next one's first share a task, which should stay under 50 ms. */
const SLICE_MS = 16;

/** Runs long work in slices, so that the page keeps drawing and the work can be aborted. */
export async function runSliced<Result>(
  work: Work<Result>,
  { signal, onProgress }: WorkOptions = {},
): Promise<Result> {
  signal?.throwIfAborted();
  let pauseAt = performance.now() + SLICE_MS;
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    if (performance.now() < pauseAt) continue;
    onProgress?.(step.value);
    await nextTask();
    signal?.throwIfAborted();
    pauseAt = performance.now() + SLICE_MS;
  }
}

/** Runs work to its end without a pause. */
export function runNow<Result>(work: Work<Result>): Result {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

/** Runs `work` as the part of a larger job that goes from `from` to `to`. */
export function* asPart<Result>(work: Work<Result>, from: number, to: number): Work<Result> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield from + step.value * (to - from);
  }
}

/** Runs each step of `work` through `wrap`, such as one that records it. */
export function* wrapSteps(work: Work<void>, wrap: <Step>(step: () => Step) => Step): Work<void> {
  for (let step; !(step = wrap(() => work.next())).done;) yield step.value;
}

/** A message, because timers are slowed to one a second in a background tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
