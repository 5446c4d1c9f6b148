import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";

/** How long a test waits. Only a failing test uses it all, so it allows for a very busy machine. */
export class Timeout {
  static LIMIT_MS = 60_000;
  static PAUSE_MS = 40;
}

/**
 * Tries `check` until it does not throw, and gives its result. At the limit its error is thrown.
 * Whatever a test reads from a page after an action is read inside this, or through `Tab`.
 */
export async function until(check) {
  const deadline = performance.now() + Timeout.LIMIT_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
    }
    await pause(Timeout.PAUSE_MS);
  }
}

/** Waits until `read` gives `expected`. */
export function becomes(read, expected, message) {
  return until(async () => assert.deepEqual(await read(), expected, message));
}
