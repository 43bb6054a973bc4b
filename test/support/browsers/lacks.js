/** Says that a browser's driver cannot do something. The test that asked for it is skipped. */
export class Lacks extends Error {
  constructor(capability) {
    super(`This browser's driver lacks ${capability}.`);
    // The runner logs the stack, and this is no fault to trace.
    this.stack = this.message;
  }
}
