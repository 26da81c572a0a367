import type { AgentContent, TeamContent } from "@/lib/formats/content";
import type { Change, GateResult } from "@/lib/release/gate";
import { agentRulesGate, teamRulesGate } from "@/lib/release/rules-gate";
import { code } from "@/lib/rules/wording";
import { plural } from "@/lib/text/plural";
import { type Consequence, consequence, without } from "./consequence";
import { teamPair } from "./team-pair";

type Found = GateResult["findings"][number];

export function agentFindingChanges({ before, after }: Change<AgentContent>): Consequence[] {
  return findingChanges(before && agentRulesGate(before).findings, agentRulesGate(after).findings);
}

/** A finding that follows its member to a new id is neither mended nor new. */
export function teamFindingChanges(change: Change<TeamContent>): Consequence[] {
  const { before, after } = change;
  const renamed = teamPair(change)?.renamed ?? [];
  const underNewIds = (found: Found): Found => ({
    ...found,
    message: renamed.reduce(
      (text, { from, to }) => text.split(code(from)).join(code(to)),
      found.message,
    ),
  });
  const was = before && teamRulesGate(before).findings.map(underNewIds);
  return findingChanges(was, teamRulesGate(after).findings);
}

/** The errors and warnings that are newly found, and those that no longer are. */
function findingChanges(before: readonly Found[] | null, now: readonly Found[]): Consequence[] {
  // No other rule has run then, so nothing is known to be mended.
  if (now.some(({ rule }) => rule === "unreadable")) return [];
  const was = before ?? [];
  const added = without(now, was, keyOf);
  const errors = added.filter(({ severity }) => severity === "error");
  const warnings = added.filter(({ severity }) => severity === "warning");
  const mended = without(was, now, keyOf).filter(({ severity }) => severity !== "info");
  const say = (found: readonly Found[]) => found.map(({ message }) => message);
  const fresh = (found: readonly Found[], noun: string) =>
    plural(found.length, before ? `new ${noun}` : noun);
  return [
    consequence("breakage", "bad", fresh(errors, "error"), say(errors)),
    consequence("tests", "warn", fresh(warnings, "warning"), say(warnings)),
    consequence("tests", "good", `Mends ${plural(mended.length, "finding")}`, say(mended)),
  ].filter(({ detail }) => detail.length > 0);
}

/** A finding is the same when only its line, or a count in its message, has moved. */
function keyOf({ rule, severity, message }: Found): string {
  return `${rule} ${severity} ${message.replace(/(`[^`]*`)|\b\d[\d,.]*/g, "$1")}`;
}
