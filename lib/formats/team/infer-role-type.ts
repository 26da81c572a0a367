import type { Member } from "@/lib/team/member";
import type { RoleType } from "@/lib/team/vocabulary";

const ROLE_CUES: readonly [RoleType, RegExp][] = [
  [
    "validator",
    /\b(?:validat|review|verif|audit|complian|check|editor|approver|qa\b|quality)|审核|审查|质检|合规/i,
  ],
  [
    "interface",
    /\b(?:interface|notif|intake|liaison|messenger|distribut|publish|outreach)|通知|接待|发布/i,
  ],
  [
    "data",
    /\b(?:data(?![ -](?:analy|scien))\b|fetch|archiv|ingest|etl\b|loader|extractor|enrich)|归档|采集/i,
  ],
];

/** What a member's id and title say that it is. A role type is written only where this is wrong. */
export function inferRoleType(
  { id, role }: Pick<Member, "id" | "role">,
  coordinates: boolean,
): RoleType {
  if (coordinates) return "coordinator";
  const title = `${id} ${role}`.replaceAll("_", " ");
  return ROLE_CUES.find(([, cue]) => cue.test(title))?.[0] ?? "specialist";
}
