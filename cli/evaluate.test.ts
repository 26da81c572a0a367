import { expect, it, vi } from "vitest";
import { addAgentWith, expecting, slug } from "@/test/behaviour";
import { finished, project } from "@/test/cli";
import { scriptedDefault } from "@/test/model-for-test";
import { studioForEachTest } from "@/test/studio";

studioForEachTest();
const command = () => ["evaluate", slug, "--data", process.env.MUSTER_DATA ?? ""];

it("waits for the official test, and prints each failed case and each fault", async () => {
  await addAgentWith(expecting("Dover"), expecting("Hull"), expecting("Leith"));
  const model = await scriptedDefault(({ input }) =>
    input.includes("Leith") ? { status: 429 } : input.includes("Hull") ? "Soon." : "06:42 UTC",
  );
  const { run, json } = project();
  const { status, stdout } = await run(...command());
  expect(status).toBe(1);
  expect(stdout).toMatch(/at Hull\?” fails\..*at Leith\?” has no result\..*429.*needs revising/s);

  model.script = () => "06:42 UTC";
  expect(await json(...command())).toMatchObject({
    status: 0,
    evidence: "model",
    test: { tokens: { input: 60, output: 30 }, cases: { length: 3 } },
  });
});

it.skipIf(process.platform === "win32")("cancels the test at Ctrl+C", async () => {
  await addAgentWith(expecting("Dover"));
  const { requests } = await scriptedDefault(() => ({ hang: true }));
  const child = project().start(command());
  await vi.waitFor(() => expect(requests).toHaveLength(1), { timeout: 30_000 });
  child.kill("SIGINT");
  const { status, stderr } = await finished(child);
  expect([status, stderr]).toEqual([1, expect.stringContaining("The test was cancelled.")]);
});
