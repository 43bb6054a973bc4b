import { pathOf } from '../file-list.js';
import { LoadError } from '../load-error.js';

/** A path with forward slashes, and with `.` and `..` worked out as far as they can be. */
export function tidy(path: string): string {
  const steps: string[] = [];
  for (const step of path.normalize().split(/[\\/]/)) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return steps.join('/');
}

const stepsFromEnd = (path: string) => tidy(path).toLowerCase().split('/').reverse();

/** Files that were given together, found by the paths that a map uses for them. */
export class Folder {
  private readonly byName = new Map<string, File[]>();

  constructor(files: readonly File[]) {
    for (const file of files) {
      const [name] = stepsFromEnd(pathOf(file));
      this.byName.set(name, [...(this.byName.get(name) ?? []), file]);
    }
  }

  /**
   * Files picked one by one lose their folders, and a map may point outside what was dropped. So a
   * file also matches when one of the two paths is the end of the other, and the longest match wins.
   */
  find(path: string): File | undefined {
    const wanted = stepsFromEnd(path);
    const namesakes = this.byName.get(wanted[0]) ?? [];
    const exact = namesakes.find((file) => tidy(pathOf(file)) === path);
    if (exact) return exact;
    const isOutside = /^(\.\.|[a-z]:|)\//i.test(path);
    const scores = namesakes.map((file) => {
      const own = stepsFromEnd(pathOf(file));
      const shared = own.findIndex((step, at) => step !== wanted[at]);
      return shared < 0 ? own.length : isOutside || shared === wanted.length ? shared : 0;
    });
    const bestScore = Math.max(1, ...scores);
    const best = namesakes.filter((_, at) => scores[at] === bestScore);
    if (best.length < 2) return best[0];
    throw new LoadError('ambiguous', `It could be any of ${best.map(pathOf).join(', ')}.`);
  }
}
