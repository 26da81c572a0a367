import { describe, expect, it } from "vitest";
import { blankAgent } from "@/lib/agent/agent";
import { makeMember } from "./member";
import { agentOf, memberFrom } from "./member-agent";
import { differsFromPinned } from "./pinned";

const PIN = { slug: "api-reviewer", version: 3 };
const AGENT = { ...blankAgent(), name: "api-reviewer", prompt: "Review.", skills: ["lint", "new"] };

describe("memberFrom", () => {
  it("makes a member that is the same agent", () => {
    const member = memberFrom(AGENT, PIN);
    expect(member).toMatchObject({ id: "api-reviewer", role: "API Reviewer", library: PIN });
    expect(agentOf(member)).toEqual(AGENT);
  });

  it("copies what the agent needs, so that dropping it is a change to the pinned copy", () => {
    const agent = {
      ...AGENT,
      bindings: [{ id: "mcp__muster__risk", required: true }],
      computedOutputs: [{ label: "risk", tool: "mcp__muster__risk" }],
    };
    const member = memberFrom(agent, PIN);
    expect(agentOf(member)).toEqual(agent);
    expect(differsFromPinned(member, agent)).toBe(false);
    expect(differsFromPinned({ ...member, computedOutputs: [] }, agent)).toBe(true);
  });

  it("keeps the contract and the known sources, and drops the old version's keys", () => {
    const base = makeMember({
      id: "qa",
      handoffs: [{ target: "lead" }],
      skills: [{ id: "lint", source: "acme/skills" }, { id: "old" }],
      hosts: { claude: { effort: "low" }, openclaw: { agentId: "team-qa" } },
    });
    const member = memberFrom(AGENT, PIN, base);
    expect(member).toMatchObject({ id: "qa", prompt: "Review.", handoffs: base.handoffs });
    expect(member.skills.map(({ id, source }) => [id, source])).toEqual([
      ["lint", "acme/skills"],
      ["new", ""],
    ]);
    expect(member.hosts).toEqual({ openclaw: { agentId: "team-qa" } });
  });
});
