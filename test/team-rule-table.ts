import { describe, expect, it } from "vitest";
import type { AnyFormatId } from "@/lib/formats/format-id";
import type { Severity } from "@/lib/rules/finding";
import type { TeamProblem, TeamRule } from "@/lib/rules/team/team-rule";
import type { MemberInput } from "@/lib/team/member";
import { makeTeam, type Team, type TeamInput } from "@/lib/team/team";
import { applyChanges, fieldName } from "@/lib/team/team-path";

/** A sound team, but for the parts that a test names. */
export interface TeamSample extends TeamInput {
  /** Parts of `desk`, the coordinator, which hands everything to `picker`. */
  desk?: MemberInput;
  /** Parts of `picker`, which hands everything to `packer`. */
  picker?: MemberInput;
  /** Parts of `packer`, where the work ends. */
  packer?: MemberInput;
  /** Further members, each sound but for the parts given. */
  more?: MemberInput[];
  profiles?: AnyFormatId[];
}

function sampleMember(member: MemberInput): MemberInput {
  return {
    role: member.id ?? "",
    description: "Looks after one part of an orchard's orders.",
    prompt: "You look after one part of an orchard's orders.",
    tools: { allow: ["Read"] },
    inputSchema: { type: "object" },
    outputSchema: { type: "object" },
    successCriteria: [{ metric: "Orders done on the day", target: "95%", window: "week" }],
    failureModes: [{ scenario: "The order cannot be read", recovery: "Ask for it again" }],
    ...member,
  };
}

export function sampleTeam(sample: TeamSample = {}): Team {
  const { desk, picker, packer, more = [], profiles: _, ...team } = sample;
  const escalations = [{ condition: "the buyer complains", channel: "slack", message: "Ring." }];
  const members: MemberInput[] = [
    { id: "desk", roleType: "coordinator", handoffs: [{ target: "picker" }], escalations, ...desk },
    { id: "picker", handoffs: [{ target: "packer" }], ...picker },
    { id: "packer", ...packer },
    ...more,
  ];
  return makeTeam({
    name: "Orchard orders",
    description: "Picks and packs orders of fruit.",
    pattern: "pipeline",
    coordinator: "desk",
    members: members.map(sampleMember),
    scenarios: [{ id: "plain", name: "A plain order", expected: {} }],
    ...team,
  });
}

interface Fault extends TeamSample {
  /** Part of the message. */
  says: string;
  /** The rule's own, unless given. */
  severity?: Severity;
  /** The field that it stands beside: `members.0.handoffs.1.condition`. */
  at?: string;
  /** The text that is underlined, where that is only a part of the field. */
  underlines?: string;
  /** The title of the fix, which is safe or not as the key says. */
  fixed?: string;
  offers?: string;
}

/** Each fault gives one problem of the rule, which its fix, if it has one, removes. */
export function teamRuleTable(
  rule: TeamRule,
  table: { passes: Record<string, TeamSample>; reports: Record<string, Fault> },
): void {
  const check = (team: Team, { profiles = ["muster"] }: TeamSample) =>
    rule.check({ team, content: null, reading: null, profiles });

  describe(rule.id, () => {
    it.each(Object.entries({ "a sound team": {}, ...table.passes }))("passes %s", (_, sample) => {
      expect(check(sampleTeam(sample), sample)).toEqual([]);
    });

    it.each(Object.entries(table.reports))("reports %s", (_, fault) => {
      const team = sampleTeam(fault);
      const [problem, ...more] = check(team, fault);
      if (!problem) return expect.fail("Nothing was reported.");
      expect(more).toEqual([]);
      expect(problem.message).toContain(fault.says);
      expect(problem.severity ?? rule.severity).toBe(fault.severity ?? rule.severity);
      if (fault.at !== undefined) expect(fieldName(problem.path)).toBe(fault.at);
      if (fault.underlines !== undefined) expect(underlined(team, problem)).toBe(fault.underlines);

      expect(problem.fix?.title).toBe(fault.fixed ?? fault.offers);
      if (problem.fix?.kind !== "team") return;
      expect(rule.fixable).toBe(true);
      expect(problem.fix.safe).toBe("fixed" in fault);
      expect(check(applyChanges(team, problem.fix.changes), fault)).toEqual([]);
    });
  });
}

function underlined(team: Team, { path, within }: TeamProblem): string {
  const value = path.reduce<unknown>((part, key) => Reflect.get(Object(part), key), team);
  return String(value).slice(within?.start, within?.end);
}
