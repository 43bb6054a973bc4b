// Skips a test at the point where it asks for something that the browser's driver cannot do.
import { executeServerCommand } from '@web/test-runner-commands';

/** For what no single command reveals. The drivers in `browsers/` list what they lack. */
export const need = (capability) => executeServerCommand('need', capability);

beforeEach(function () {
  const test = this.currentTest;
  const run = test.fn;
  test.fn = async function () {
    try {
      await run.call(this);
    } catch (error) {
      const [, capability] = /driver lacks (.+)\.$/.exec(error?.message) ?? [];
      if (!capability) throw error;
      test.title += ` (needs ${capability})`;
      this.skip();
    }
  };
});
