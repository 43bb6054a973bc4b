// Skips a test at the point where it asks for something that the browser's driver cannot do.
import { executeServerCommand } from '@web/test-runner-commands';

/** For what no single command reveals. The drivers in `browsers/` list what they lack. */
export const need = (capability) => executeServerCommand('need', capability);

/** What an error says that the driver lacks. Any other error is thrown again. */
function lackIn(error) {
  const [, capability] = /driver lacks (.+)\.$/.exec(error?.message) ?? [];
  if (!capability) throw error;
  return capability;
}

/** Whether a command worked, for a test that is still worth running without it. */
export const isAble = (command: Promise<unknown>) =>
  command.then(
    () => true,
    (error) => !lackIn(error),
  );

beforeEach(function () {
  const test = this.currentTest;
  const run = test.fn;
  test.fn = async function () {
    try {
      await run.call(this);
    } catch (error) {
      test.title += ` (needs ${lackIn(error)})`;
      this.skip();
    }
  };
});
