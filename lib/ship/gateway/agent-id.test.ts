import fc from "fast-check";
import { expect, it } from "vitest";
import { agentIdFor } from "./agent-id";

const free = () => false;

it("joins the team and the member, in any script", () => {
  expect(agentIdFor("sales", "lead_scorer", free)).toBe("sales-lead_scorer");
  expect(agentIdFor("研究团队", "分析师", free)).toBe("yan-jiu-tuan-dui-fen-xi-shi");
});

it("shortens the team's name before the member's", () => {
  expect(agentIdFor("t".repeat(64), "checker", free)).toBe(`${"t".repeat(56)}-checker`);
});

it("steps around OpenClaw's own names", () => {
  expect(["main", "openclaw"].map((name) => agentIdFor(name, null, free))).toEqual([
    "main-2",
    "openclaw-2",
  ]);
});

it("gives distinct ids that OpenClaw leaves as they are", () => {
  const name = fc.oneof(fc.string({ unit: "grapheme" }), fc.stringMatching(/^[ab_-]{60,70}$/));
  const property = fc.property(name, fc.array(name), (team, members) => {
    const ids = new Set<string>();
    for (const member of [...members, ...members])
      ids.add(agentIdFor(team, member, (id) => ids.has(id)));
    expect(ids.size).toBe(2 * members.length);
    for (const id of ids) expect(id).toMatch(/^[a-z\d][a-z\d_-]{0,62}[a-z\d_]$/);
  });
  fc.assert(property, { seed: 1 });
});
