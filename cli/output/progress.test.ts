import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { waitFor } from "./progress";

const { isTTY } = process.stderr;
let written: string[];

beforeEach(() => {
  written = [];
  vi.useFakeTimers();
  vi.stubEnv("TERM", "xterm");
  vi.spyOn(process.stderr, "write").mockImplementation((text) => written.push(String(text)) > 0);
});

afterEach(() => {
  process.stderr.isTTY = isTTY;
  vi.restoreAllMocks();
  vi.useRealTimers();
});

async function waitSeconds(seconds: number): Promise<string> {
  const work = new Promise<string>((resolve) => setTimeout(resolve, seconds * 1000, "done"));
  const waiting = waitFor("Planning", work);
  await vi.advanceTimersByTimeAsync(10_000);
  return waiting;
}

it("counts a long wait's seconds on a terminal, and then clears the line", async () => {
  process.stderr.isTTY = true;
  expect(await waitSeconds(2.5)).toBe("done");
  expect(written).toEqual(["\r\u001b[KPlanning… 1 s", "\r\u001b[KPlanning… 2 s", "\r\u001b[K"]);
});

it("writes nothing for a short wait, or into a pipe", async () => {
  process.stderr.isTTY = true;
  await waitSeconds(0.5);
  process.stderr.isTTY = false;
  await waitSeconds(3);
  expect(written).toEqual([]);
});
