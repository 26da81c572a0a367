import { quote } from "@/lib/rules/wording";
import { findMember, type Workflow } from "../team";
import { fireEscalations, leftWith } from "./escalate";
import { code, sentence } from "./explain";
import { type Ending, type RunState, record, type Working } from "./run-state";
import { visit } from "./visit";

/** Takes the steps in order. Escalations apply on the way, and handoffs do not. */
export function* followWorkflow(
  state: RunState,
  { name, trigger, steps }: Workflow,
): Working<Ending> {
  const last = (): string => state.route.at(-1) ?? "";
  for (const [index, step] of steps.entries()) {
    const place = `Step ${index + 1} of ${steps.length}`;
    const member = findMember(state.team, step.member);
    if (!member) {
      const missing = `${place} is for ${code(step.member)}, which does not exist in this team`;
      return { outcome: "unrouted", member: last(), text: sentence(missing, "the work is lost") };
    }
    const task = step.action === "" ? "" : `: ${quote(step.action)}`;
    record(state, {
      kind: "step",
      member: member.id,
      text: `${place} goes to ${code(member.id)}${task}.`,
      letter: {
        from: last() || trigger || "trigger",
        to: member.id,
        type: "request",
        action: step.action,
        seconds: step.timeoutSeconds,
      },
    });
    const result = yield* visit(state, member, step);
    if (result === "skipped") continue;
    if (result !== "worked") return result;
    const escalation = fireEscalations(state, member);
    if (escalation && index === steps.length - 1) return leftWith(member, escalation);
  }
  const text = `The workflow ${quote(name)} has no step left, so the work ends.`;
  return { outcome: "completed", member: last(), text };
}
