import type { Finding } from "@/lib/rules/finding";

/**
 * What is selected in a team, by the name of its field: a member (`members.2`), one of its handoffs
 * (`members.2.handoffs.0`), or with an empty name the team itself.
 */
export interface Selection {
  member: number | null;
  handoff: number | null;
}

const SELECTABLE = /^members\.(\d+)(?:\.handoffs\.(\d+))?/;

export function parseSelection(name: string): Selection {
  const [, member, handoff] = SELECTABLE.exec(name) ?? [];
  return { member: member ? Number(member) : null, handoff: handoff ? Number(handoff) : null };
}

/** What to select in order to see this field. */
export function selectionFor(field: string | null): string {
  return SELECTABLE.exec(field ?? "")?.[0] ?? "";
}

export function isWithin(field: string | null | undefined, name: string): boolean {
  return field === name || (field?.startsWith(`${name}.`) ?? false);
}

/** Fields that are edited whole, so that a finding on anything inside stands beside them. */
const WHOLE =
  /^(?:.*?\.(?:tools|inputSchema|outputSchema|data|metrics|permissions|library|hosts|input|outputs|expected|judgements)|resources\.dataStores\.\d+\.access|hosts)(?=\.)/;

export function formFieldOf(field: string | null): string | null {
  return (field && WHOLE.exec(field)?.[0]) ?? field;
}

/** The findings, each under the name of the field that it stands beside. */
export function notesOf(findings: readonly Finding[]): Finding[] {
  return findings.map((finding) => ({ ...finding, field: formFieldOf(finding.field) }));
}
