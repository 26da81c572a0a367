/** More in a second than a handful of people manage by typing. */
export const RUSH_SAVES = 8;
const RUSH_WINDOW_MS = 1_000;
/** A slow machine never sees that many in a second, since each editor waits for its answer. */
const RUSH_QUEUE = 3;

const arrivals: number[] = [];
let waiting = 0;

/** Runs a save, telling it whether they now come too fast for each to be checked and indexed. */
export function mindingRush<T>(save: (isRush: boolean) => Promise<T>): Promise<T> {
  const now = Date.now();
  arrivals.push(now);
  const oldest = arrivals.length > RUSH_SAVES ? arrivals.shift() : undefined;
  const isRush = waiting >= RUSH_QUEUE || (oldest !== undefined && now - oldest < RUSH_WINDOW_MS);
  waiting++;
  return save(isRush).finally(() => waiting--);
}
