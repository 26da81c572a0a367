import { describe, expect, it } from "vitest";
import { memberSchema } from "@/lib/team/member";
import { makeTeam, teamSchema } from "@/lib/team/team";
import { type Fates, lossesOf, MEMBER_PARTS, TEAM_PARTS } from "./team-losses";

const FATES: Fates = { format: "openclaw", team: {}, member: { id: "kept", handoffs: "briefed" } };

describe("lossesOf", () => {
  it("has words for every part of the schemas", () => {
    expect([...Object.keys(TEAM_PARTS), "members", "language"].toSorted()).toEqual(
      Object.keys(teamSchema.shape).toSorted(),
    );
    expect(Object.keys(MEMBER_PARTS).toSorted()).toEqual(
      Object.keys(memberSchema.shape).toSorted(),
    );
  });

  it("reports what is set and not kept, once a part, with the members that have it", () => {
    const members = [
      { id: "a", model: "opus", handoffs: [{ target: "b" }] },
      { id: "b", model: "haiku" },
    ];
    const losses = lossesOf(makeTeam({ owner: "Finance", members }), FATES);
    expect(losses.map(({ fate, message }) => `${fate}: ${message}`)).toEqual([
      "lost: OpenClaw has no place for an owner.",
      "lost: OpenClaw has no place for models. (`a`, `b`)",
      "approximated: OpenClaw has no place for handoffs, except as text in the prompts. (`a`)",
    ]);
  });

  it("does not call a role type lost where the member's name says it", () => {
    const members = ["auditor", "scout"].map((id) => ({ id, roleType: "validator" as const }));
    expect(lossesOf(makeTeam({ members }), FATES).map(({ message }) => message)).toEqual([
      "OpenClaw has no place for role types. (`scout`)",
    ]);
  });

  it("passes over the format's own keys, and tells a kept brief from other keys", () => {
    const fields = (hosts: Record<string, Record<string, string>>) =>
      lossesOf(makeTeam({ members: [{ id: "a", hosts }] }), FATES).map(({ field }) => field);
    expect(fields({ openclaw: { agentId: "x", brief: "Hand on." } })).toEqual([]);
    expect(fields({ claude: { effort: "low" } })).toEqual(["hosts"]);
    expect(fields({ "claude-plugin": { brief: "Hand on." } })).toEqual(["brief"]);
  });
});
