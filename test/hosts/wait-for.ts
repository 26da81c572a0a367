import { setTimeout } from "node:timers/promises";

const TIME_LIMIT_MS = 90_000;

export async function waitFor(
  isReady: () => boolean,
  what: string,
  limitMs = TIME_LIMIT_MS,
): Promise<void> {
  const deadline = Date.now() + limitMs;
  while (!isReady()) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await setTimeout(20);
  }
}
