import { expect, it } from "vitest";
import { runCapped } from "@/test/limits/run-capped";

const KILLED_AFTER_MS = 110_000;

it("refuses each excess by name at every door, within 256 MB", async () => {
  const run = await runCapped("test/limits/try-doors.ts", KILLED_AFTER_MS);
  const lines = run.stdout.trim().split("\n");
  expect(lines.filter((line) => !line.endsWith(": refused by name"))).toEqual([]);
  expect(run.status, `After ${lines.at(-1)}\n${run.stderr}`).toBe(0);
  expect(lines).toHaveLength(172);
});
