import { describe, expect, it } from "vitest";
import { agentFile, project } from "@/test/cli";

async function studioWith(files: Record<string, string>) {
  const studio = project({ "freight.md": agentFile("freight"), ...files });
  await studio.prepare("import", "freight.md");
  return studio;
}

describe("muster cases", () => {
  it("adds the cases of an evals.json once", async () => {
    const evals = { should_trigger: ["Audit this invoice"], should_not_trigger: ["Book a flight"] };
    const { json } = await studioWith({ "evals.json": JSON.stringify(evals) });
    expect(await json("cases", "freight", "evals.json")).toMatchObject({
      status: 0,
      added: 2,
      shouldGet: 1,
      shouldNotGet: 1,
    });
    expect(await json("cases", "freight", "evals.json")).toMatchObject({
      status: 0,
      added: 0,
      unchanged: 2,
    });
  });

  it("uses the good rows and exits 1 for the rest, or 2 when there is no file", async () => {
    const { run, json } = await studioWith({
      "cases.csv": "input;contains\nAudit it;tariff\n;late\n",
    });
    const { status, stdout } = await run("cases", "freight", "cases.csv");
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/cases\.csv:3:1.*no input.*Added 1 behaviour case/s),
    ]);
    expect(await json("cases", "freight", "gone.csv")).toMatchObject({
      status: 2,
      error: { code: "unreadable" },
    });
  });
});
