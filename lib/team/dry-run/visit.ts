import { listOf } from "@/lib/rules/wording";
import { mergeData } from "../conditions/data-paths";
import type { Member } from "../member";
import type { Step } from "../team";
import { isInContext, mayUse, type Use } from "./access";
import { attempt } from "./attempt";
import { code, sentence, showValue } from "./explain";
import { pathsReadBy } from "./expressions";
import { flatten, unfold } from "./flat-data";
import { type Ending, outputsOf, type RunState, record, visitsTo, type Working } from "./run-state";

const VERBS = { read: "reads", write: "writes to", delete: "deletes" };
const WORK_SECONDS = 1;

/** One turn of a member: its attempts, its outputs, and its use of shared data. */
export function* visit(
  state: RunState,
  member: Member,
  step: Step | null,
): Working<"worked" | "skipped" | Ending> {
  state.route.push(member.id);
  const reads = [...(step ? [step.inputFrom] : []), ...pathsReadBy(member).filter(isInContext)];
  const unread = checkAccess(state, member, reads.map(reading));
  if (unread) return unread;

  const result = attempt(state, member, step);
  if (result !== "worked") return result;

  yield { member, step };
  const outputs = outputsOf(state, member);
  const added = unfold(outputs[visitsTo(state, member) - 1] ?? {});
  const leaves = flatten(added);
  const found = leaves.map(([path, value]) => `${code(path)} is ${showValue(value)}`);
  const report = found.length === 0 ? "" : `, and reports that ${listOf(found)}`;
  state.seconds += WORK_SECONDS;
  const text = `${code(member.id)} does its work${report}.`;
  record(state, { kind: "work", member: member.id, text });
  if (outputs.length === 0) state.silent.add(member);
  if (leaves.length > 0) state.data = mergeData(state.data, added);

  const writes = leaves
    .filter(([place]) => isInContext(place))
    .map(([place, value]): Use => ({ permission: value === null ? "delete" : "write", place }));
  if (step) writes.push({ permission: "write", place: step.outputTo });
  return checkAccess(state, member, writes) ?? "worked";
}

export function reading(place: string): Use {
  return { permission: "read", place };
}

/** Records each use of the shared context or a data store, up to the first that is not allowed. */
export function checkAccess(state: RunState, member: Member, uses: readonly Use[]): Ending | null {
  for (const use of uses) {
    const isAllowed = mayUse(state.team, member, use);
    if (isAllowed === null) continue;
    const who = code(member.id);
    const act = `${VERBS[use.permission]} ${code(use.place)}`;
    if (!isAllowed) {
      const lack = isInContext(use.place)
        ? `has no ${use.permission} permission on the shared context`
        : "is not among those who may use that data store";
      const text = sentence(`${who} ${act} but ${lack}`, "the work stops");
      return { outcome: "denied", member: member.id, text };
    }
    record(state, { kind: "access", member: member.id, text: `${who} ${act}, as it may.` });
  }
  return null;
}
