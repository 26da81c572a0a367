import { fieldsAt } from "../../conditions/fields";
import type { Question } from "../../discovery";
import type { Member } from "../../member";
import type { Base } from "../base";
import { ALWAYS, both, type Case, without } from "../flow/cases";
import { approvalStep } from "../flow/list-workflows";
import { conditionOf } from "../flow/write-condition";
import type { Notebook } from "../notebook";
import type { Constraint } from "../read/read-constraints";
import { coordinatorOf, seatFor, workersOf } from "../seat";
import { declare } from "./apply-constraints";
import { escalationOf, ruleOf } from "./escalation-of";

/** Conditions that must all hold, as one. */
export function allOf(...conditions: string[]): string {
  const said = conditions.filter((condition) => condition !== "" && condition !== "always");
  return said
    .map((one) =>
      said.length > 1 && / OR /.test(one) && !/^NOT \([^()]*\)$/.test(one) ? `(${one})` : one,
    )
    .join(" AND ");
}

/** Makes every handoff to the member that the approval guards wait for it. */
export function addTemplateApproval(
  { team, seats, fields }: Base,
  approval: Constraint,
  question: Question,
  notebook: Notebook,
): boolean {
  const { words, person, either } = approval;
  const reached = workersOf(seats).filter(({ member }) => member.roleType !== "validator");
  // Where the work fans out to several ends, the words must say which. Otherwise it is the last.
  const branches =
    team.pattern === "pipeline" && (coordinatorOf(seats)?.member.handoffs.length ?? 0) > 1;
  const named = branches ? seatFor(reached, words, { ignoring: notebook.subject.item }) : undefined;
  const guarded = (named ?? reached.at(-1))?.member.id;
  const holders = seats.filter(({ member }) =>
    member.handoffs.some(({ target }) => target === guarded),
  );
  const field = fields.approval(person);
  const answer = (value: boolean | null): Case[] => [[{ field, among: [value] }]];
  const call = { ...approval, question, answer: words };

  for (const { member, notes } of holders) {
    const known = [...fieldsAt(team, member).keys()];
    const stated = either.length > 0 ? fields.flagged(either) : ALWAYS;
    const scope = stated.map((one) =>
      one.map((test) => ({
        ...test,
        field: { ...test.field, path: knownPath(test.field.path, known) },
      })),
    );
    declare(member, [
      ...scope.map((one) => one.filter((test) => !known.includes(test.field.path))),
      ...answer(null),
    ]);
    spellOutOtherwise(member);
    const routes =
      member.handoffs.length > 1 || member.doneWhen !== "" || member.id === team.coordinator;
    for (const handoff of member.handoffs.filter(({ target }) => target === guarded)) {
      const when = (cases: readonly Case[]): string => allOf(handoff.condition, conditionOf(cases));
      const escalation = escalationOf("waiting", when(both(scope, answer(null))), call, notebook);
      member.escalations.push(escalation);
      if (routes)
        member.doneWhen = [member.doneWhen, conditionOf(answer(false))]
          .filter(Boolean)
          .join(" OR ");
      handoff.condition = when([...without(ALWAYS, scope), ...answer(true)]);
    }
    notes.rules.push(ruleOf("waiting", call, notebook));
  }
  const [holder] = holders;
  for (const { steps } of team.workflows) {
    const at = steps.findIndex(({ member }) => member === guarded);
    if (!holder || at < 1) continue;
    const { id, escalations } = holder.member;
    const step = approvalStep(id, person, escalations.at(-1)?.slaMinutes ?? null, notebook);
    steps.splice(at, 0, {
      ...step,
      inputFrom: steps[at - 1]?.member ?? id,
      outputTo: guarded ?? id,
    });
  }
  return holder !== undefined;
}

/** The template's own field for a quantity, where it has one: `deal.value` for an amount. */
function knownPath(path: string, known: readonly string[]): string {
  const name = path.replace(/.*\./, ".");
  return (
    known.find(
      (other) => other.endsWith(name) || (name === ".amount" && other.endsWith(".value")),
    ) ?? path
  );
}

/** Or else `otherwise` would take the work that is waiting. */
export function spellOutOtherwise({ handoffs }: Member): void {
  for (const handoff of handoffs.filter(({ condition }) => condition === "otherwise"))
    handoff.condition = handoffs
      .filter((other) => other !== handoff)
      .map(({ condition }) => `NOT (${condition})`)
      .join(" AND ");
}
