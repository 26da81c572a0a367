import type { TeamContent } from "@/lib/formats/content";
import { readTeam } from "@/lib/formats/team/team-content";
import type { Member, Pin } from "@/lib/team/member";
import { differsFromPinned } from "@/lib/team/pinned";
import { plural } from "@/lib/text/plural";
import { positionAt } from "@/lib/text/span";
import type { GateResult, GateSubject } from "./gate";

type Problem = Pick<GateResult["findings"][number], "severity" | "message" | "remedy">;

/** A member that says it is a library agent must really be that version of it. */
export function pinsGate({ content, pinned }: GateSubject<TeamContent>): GateResult {
  const { team, locate } = readTeam(content);
  const count = team.members.filter(({ library }) => library).length;
  const findings = team.members.flatMap((member, index) => {
    const problem = member.library && problemOf(member, member.library, pinned);
    if (!problem) return [];
    const { file, span } = locate(["members", index, "library"]);
    const text = content.files.find(({ path }) => path === file)?.text ?? "";
    return { ...problem, rule: "library-pin", file, line: positionAt(text, span.start).line };
  });
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const gate = { gate: "pins", title: "Library members", required: true, breach: false, findings };
  if (count === 0) {
    return { ...gate, status: "not_applicable", summary: "Every member is the team's own." };
  }
  return errors > 0
    ? { ...gate, status: "fail", summary: `${errors} of ${count} differ from their version.` }
    : { ...gate, status: "pass", summary: `${plural(count, "member")} pinned.` };
}

function problemOf(member: Member, pin: Pin, pinned: GateSubject["pinned"]): Problem | null {
  const source = `version ${pin.version} of \`${pin.slug}\``;
  const agent = pinned.find(({ slug, version }) => slug === pin.slug && version === pin.version);
  if (!agent) {
    // The team holds its own copy, so one that came from another studio still works.
    return {
      severity: "warning",
      message: `\`${member.id}\` is pinned to ${source}, which this studio does not have.`,
      remedy: "Import that agent, or make the member the team's own.",
    };
  }
  if (!differsFromPinned(member, agent.agent)) return null;
  return {
    severity: "error",
    message: `\`${member.id}\` is not the same as ${source}, to which it is pinned.`,
    remedy: "In the member's form, restore that version or make the member the team's own.",
  };
}
