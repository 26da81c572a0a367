import { pathsOf } from "@/lib/team/conditions/inspect";
import { parseCondition } from "@/lib/team/conditions/parse-condition";
import type { Member } from "@/lib/team/member";
import type { TeamPath } from "@/lib/team/team-path";
import { conditionsOf } from "./conditions-of";

/** A field that a member tests in a condition, or sends with a handoff. */
export interface FieldUse {
  field: string;
  /** From the member. */
  path: TeamPath;
  /** The whole text at `path`. */
  text: string;
  isSent: boolean;
}

export function fieldsTestedBy(condition: string): string[] {
  const parsed = parseCondition(condition);
  return parsed.kind === "expression" ? pathsOf(parsed.expression) : [];
}

/** Triggers and alerts are left out, since they watch the world and not the work's data. */
export function fieldsUsedBy(member: Member): FieldUse[] {
  const tested = conditionsOf(member)
    .filter(({ of }) => of !== "trigger" && of !== "alert")
    .flatMap(({ text, path }) =>
      fieldsTestedBy(text).map((field) => ({ field, path, text, isSent: false })),
    );
  const sent = member.handoffs.flatMap(({ data }, at) =>
    data.map((field, index) => ({
      field,
      path: ["handoffs", at, "data", index],
      text: field,
      isSent: true,
    })),
  );
  return [...tested, ...sent];
}
