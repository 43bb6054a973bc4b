import { relative } from 'node:path';

const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

/** Ends a run with the skipped tests by name, and a plain line of totals. */
export function totalsReporter() {
  return {
    stop({ sessions }) {
      const lines = [];
      let [passed, failed] = [0, 0];
      for (const session of sessions) {
        const tests = testsOf(session.testResults);
        const failures = tests.filter((test) => !test.passed && !test.skipped).length;
        passed += tests.filter((test) => test.passed).length;
        // A file that breaks outside its tests counts as one failure.
        failed += failures || (session.passed ? 0 : 1);
        for (const { name } of tests.filter((test) => test.skipped)) {
          lines.push(`Skipped in ${relative('.', session.testFile)}: ${name}`);
        }
      }
      lines.push(`${passed} passed, ${failed} failed, ${lines.length} skipped`);
      // The runner prints its progress once more after this.
      process.once('exit', () => console.log(lines.join('\n')));
    },
  };
}
