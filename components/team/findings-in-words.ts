import type { Finding } from "@/lib/rules/finding";
import { fieldInWords, valueInWords } from "@/lib/team/conditions/in-words";
import { findMember, type Team } from "@/lib/team/team";
import { titleOf } from "@/lib/team/titles";

/** These speak only of members, fields and values. Other rules quote files and tools as well. */
const ABOUT_ROUTES = new Set(["handoff-gap", "handoff-overlap"]);
const QUOTED = /`([^`]+)`|"([^"`]*)"|(?<=\b(?:of|or|is) )(true|false)\b/g;

/** Findings as the form says them: in the words of its own choices. */
export function findingsInWords(team: Team, findings: readonly Finding[]): Finding[] {
  const inWords = (_whole: string, name?: string, text?: string, flag?: string): string => {
    if (name) return findMember(team, name) ? titleOf(team, name) : `“${fieldInWords(name)}”`;
    return flag ? valueInWords(flag === "true") : `“${valueInWords(text ?? "")}”`;
  };
  return findings.map((finding) =>
    ABOUT_ROUTES.has(finding.rule)
      ? {
          ...finding,
          message: finding.message.replace(QUOTED, inWords),
          remedy: finding.remedy.replace(
            "whose condition is `otherwise`",
            "for when no other applies",
          ),
        }
      : finding,
  );
}
