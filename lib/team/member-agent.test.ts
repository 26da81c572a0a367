import { describe, expect, it } from "vitest";
import { blankAgent } from "@/lib/agent/agent";
import { makeMember } from "./member";
import { agentOf, memberFrom } from "./member-agent";

const PIN = { slug: "api-reviewer", version: 3 };
const AGENT = { ...blankAgent(), name: "api-reviewer", prompt: "Review.", skills: ["lint", "new"] };

describe("memberFrom", () => {
  it("makes a member that is the same agent", () => {
    const member = memberFrom(AGENT, PIN);
    expect(member).toMatchObject({ id: "api-reviewer", role: "API Reviewer", library: PIN });
    expect(agentOf(member)).toEqual(AGENT);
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
