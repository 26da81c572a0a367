/** More than a handful of people manage by typing. */
export const RUSH_SAVES = 8;
const RUSH_WINDOW_MS = 1_000;

const recent: number[] = [];

/** Counts a save, and says whether they now come too fast for each to be checked and indexed. */
export function joinsRush(): boolean {
  const now = Date.now();
  recent.push(now);
  const oldest = recent.length > RUSH_SAVES ? recent.shift() : undefined;
  return oldest !== undefined && now - oldest < RUSH_WINDOW_MS;
}
