import type { Member } from "@/lib/team/member";
import type { TeamPath } from "@/lib/team/team-path";

export interface WrittenCondition {
  of: "handoff" | "end" | "escalation" | "trigger" | "alert";
  text: string;
  /** From the member. */
  path: TeamPath;
}

/** Every condition that a member has. A blank `doneWhen` is none, while a blank handoff is always. */
export function conditionsOf(member: Member): WrittenCondition[] {
  const listed = (
    of: WrittenCondition["of"],
    rules: readonly { condition: string }[],
    ...path: TeamPath
  ): WrittenCondition[] =>
    rules.map(({ condition }, at) => ({ of, text: condition, path: [...path, at, "condition"] }));
  const end: WrittenCondition = { of: "end", text: member.doneWhen, path: ["doneWhen"] };
  return [
    ...member.triggers.flatMap(({ kind, value }, at): WrittenCondition[] =>
      kind === "condition" ? [{ of: "trigger", text: value, path: ["triggers", at, "value"] }] : [],
    ),
    ...listed("handoff", member.handoffs, "handoffs"),
    ...(end.text.trim() === "" ? [] : [end]),
    ...listed("escalation", member.escalations, "escalations"),
    ...listed("alert", member.monitoring.alerts, "monitoring", "alerts"),
  ];
}
