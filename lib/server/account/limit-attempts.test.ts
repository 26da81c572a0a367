import { afterEach, expect, it, vi } from "vitest";
import { fail, ok } from "@/lib/result";
import { callerOf } from "./caller-of";
import { limitAttempts } from "./limit-attempts";
import { setStudioMode } from "./studio-mode";

afterEach(() => {
  globalThis.musterAttempts?.clear();
  vi.useRealTimers();
});

const wrong = async () => fail("invalid", "Wrong.", "Try again.");
const right = async () => ok(null);

/** How many of 300 guesses, each at another account, get an answer. */
async function answered(publicUrl: string, peer: string, forwarded: (n: number) => string) {
  setStudioMode({ isTeam: true, publicUrl });
  let count = 0;
  for (let n = 0; n < 300; n++) {
    const caller = callerOf(
      new Headers({ "x-muster-peer": peer, "x-forwarded-for": forwarded(n) }),
    );
    const result = await limitAttempts({ account: String(n), ...caller }, wrong);
    if (!result.ok && result.error.code === "invalid") count++;
  }
  return count;
}

const forged = (n: number) => `2001:db8::${n}`;

it("ignores X-Forwarded-For where there is no proxy", async () => {
  expect(await answered("http://studio.test", "127.0.0.1", forged)).toBe(20);
});

it("ignores it from a peer that cannot be the proxy", async () => {
  expect(await answered("https://studio.test", "192.0.2.7", forged)).toBe(20);
});

it("believes only what the proxy added, and leaves its other clients alone", async () => {
  const peer = "::ffff:127.0.0.1";
  expect(await answered("https://studio.test", peer, (n) => `${forged(n)}, 192.0.2.7`)).toBe(20);
  expect(await answered("https://studio.test", peer, () => "192.0.2.8")).toBe(20);
});

it("still has a limit behind a proxy that passes a forged header on", async () => {
  expect(await answered("https://studio.test", "127.0.0.1", forged)).toBe(200);
});

it("counts no successes, says how long to wait, and then forgets", async () => {
  const by = { account: "one" };
  vi.setSystemTime(0);
  for (const guess of [...Array(9).fill(right), ...Array(5).fill(wrong)]) {
    expect(await limitAttempts(by, guess)).toEqual(await guess());
  }
  vi.setSystemTime(3 * 60_000);
  expect(await limitAttempts(by, right)).toMatchObject({
    error: { remedy: "Try again in 2 minutes." },
  });
  vi.setSystemTime(5 * 60_000);
  expect(await limitAttempts(by, right)).toEqual(ok(null));
});
