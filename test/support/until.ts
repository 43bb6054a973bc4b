import { waitUntil } from '@open-wc/testing';

/** Waits for something to come true, long enough for the busiest machine. */
export const until = (check, message = `Not so: ${check}`) =>
  waitUntil(check, message, { timeout: 60_000 });
