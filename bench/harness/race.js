import { medians, progress } from './report.js';

/**
 * Runs the contenders in turn, round after round, so that a busy moment hurts them all alike.
 * Gives each one's `name` with its median figures, or with its `failure`.
 */
export async function race(session, { contenders, rounds }, contest) {
  const { label, names, measure, check, peerSeconds, isHopeless = () => false } = contest;
  const entries = names
    .filter((name) => contenders.includes(name))
    .map((name) => ({ name, runs: [] }));
  for (let round = 0; round < rounds; round++) {
    for (const entry of entries) {
      const { name, runs } = entry;
      if (entry.failure || (name !== 'us' && runs.some(isHopeless))) continue;
      progress(`${label}: ${name}`);
      const once = async (tab) => {
        runs.push(await measure(tab, name));
        if (round === 0) await check?.(tab, name);
      };
      await session.inTab(once, name === 'us' ? undefined : peerSeconds).catch((error) => {
        entry.failure = error.message;
        if (name === 'us') process.exitCode = 1;
      });
    }
  }
  return entries.map(({ name, runs, failure }) =>
    failure ? { name, failure } : { name, ...medians(runs) },
  );
}

/** The best peer's cost over ours, with its name. Nothing unless both finished. */
export function againstBest(results, cost) {
  const finished = results.filter(({ failure }) => !failure);
  const us = finished.find(({ name }) => name === 'us');
  const [best] = finished.filter((result) => result !== us).sort((a, b) => cost(a) - cost(b));
  return us && best && `${(cost(best) / cost(us)).toFixed(2)}x ${best.name}`;
}

/** A table of those who did not finish. */
export const failures = (results) =>
  results
    .filter(({ failure }) => failure)
    .map(({ name, failure }) => ({ Who: name, Failure: failure }));
