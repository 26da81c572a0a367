import type { ProcessStep } from "../../discovery";
import { craftsOf } from "../crafts/crafts";
import { actorName, findActor, isSenior } from "../read/read-actor";
import { asksConsent } from "../read/read-consent";
import { readMeasure } from "../read/read-measure";
import { peopleIn } from "../read/read-people";
import { verdictOf } from "../read/read-when";

type Quoted = ProcessStep & { quote: string };

/** The steps, with a row for each approver who appears only in a "when": "once the CFO has signed". */
export function withNamedApprovers(steps: readonly ProcessStep[]): Quoted[] {
  const actors = steps.map(({ who }) => who);
  return steps.flatMap((step, at) => {
    const { who, does, handsTo, when } = step;
    const quote = [who, does, handsTo, when].filter(Boolean).join(" · ");
    const person = peopleIn(when)[0] ?? unnamedApprover(step, steps.slice(0, at));
    if (!person || !asksConsent(when) || findActor(person, actors) !== undefined)
      return [{ ...step, quote }];
    actors.push(person);
    const approval = {
      who: person,
      does: /\p{sc=Han}/u.test(when) ? "审批" : "approves",
      when: readMeasure(when)?.words ?? "",
      quote,
    };
    const own = { ...step, when: "", quote };
    const crafts = craftsOf(does, who);
    // A check comes before its approval, and a payment after it.
    const comesFirst =
      !crafts.some(({ commits }) => commits) && (at === 0 || crafts.some(({ judges }) => judges));
    return comesFirst ? [own, { ...approval, handsTo }] : [{ ...approval, handsTo: who }, own];
  });
}

/** "Once approved", where no step so far could have approved it. It must not fall to a member. */
function unnamedApprover(step: ProcessStep, earlier: readonly ProcessStep[]): string | undefined {
  const decides = ({ who, does }: ProcessStep): boolean =>
    isSenior(who) || asksConsent(does) || craftsOf(does).some(({ judges }) => judges);
  const isAwaited = verdictOf(step.when) === "good" && /approv|sign|审批|批准/i.test(step.when);
  if (!isAwaited || [...earlier, step].some(decides)) return undefined;
  const senior = earlier.map(({ handsTo }) => actorName(handsTo)).findLast(isSenior);
  return senior ?? (/\p{sc=Han}/u.test(step.when) ? "审批人" : "approver");
}
