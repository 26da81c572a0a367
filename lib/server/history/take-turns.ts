import { setImmediate } from "node:timers/promises";
import type { Pause } from "@/lib/history/pause";

const TURN_MS = 15;

/** Lets other requests through whenever long work has had the thread for a while. */
export function takeTurns(): Pause {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < TURN_MS) return;
    await setImmediate();
    since = performance.now();
  };
}
