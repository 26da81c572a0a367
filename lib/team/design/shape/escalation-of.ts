import type { Escalation } from "../../member";
import type { Call } from "../flow/stage";
import type { Notebook } from "../notebook";
import { isSenior } from "../read/read-actor";

export type Purpose = "waiting" | "referral" | "alert";

const DEFAULT_MINUTES: Record<Purpose, number> = { waiting: 240, referral: 240, alert: 60 };

/** "the finance manager", but "Legal" and "Sam". */
export function personOf(person: string, { say }: Notebook): string {
  if (person === "") return say("a person", "人工");
  const isTitle =
    (isSenior(person) ||
      /\s|^[a-z]|^[A-Z]{2,3}O$|^(?:Vet|Doctor|Editor|Nurse|Accountant|Pharmacist|Lawyer|Client|Customer|Landlord|Treasurer)$/.test(
        person,
      )) &&
    !/^(?:legal|finance|compliance|security|me|i)$/i.test(person);
  return say(
    isTitle
      ? `the ${person.replace(/^[A-Z](?=[a-z]+(?: [a-z]|$))/, (letter) => letter.toLowerCase())}`
      : person,
    person,
  );
}

export function escalationOf(
  purpose: Purpose,
  condition: string,
  call: Call,
  notebook: Notebook,
): Escalation {
  const { say, fill } = notebook;
  const isOnCall = /on[ -]call|值班/i.test(call.person) || call.channel === "pagerduty";
  const who = personOf(call.person, notebook);
  const why =
    call.question === "steps"
      ? purpose === "referral" && call.answer === ""
        ? say(" It failed a check.", "它没有通过检查。")
        : ""
      : say(` The reason: “${call.answer}”.`, `原因：“${call.answer}”。`);
  const messages: Record<Purpose, string> = {
    waiting: say(
      `${fill("{anItem} is waiting for the approval of")} ${who}, and goes no further without it.`,
      `${fill("有{item}在等待")}${call.person}审批，批准之前不会继续。`,
    ),
    referral: say(
      `${fill("{anItem} has been stopped for")} ${who} to take over.${why}`,
      `${fill("有{item}已暂停")}，请${who}接手。${why}`,
    ),
    alert: say(
      `${fill("{anItem} needs the attention of")} ${who}.${why}`,
      `${fill("有{item}需要")}${who}关注。${why}`,
    ),
  };
  return {
    condition,
    target: isOnCall ? "on-call" : isSenior(call.person) ? "manager" : "human",
    person: call.person && who,
    channel: call.channel ?? (isOnCall ? "pagerduty" : notebook.channel),
    message: messages[purpose],
    slaMinutes: call.minutes ?? (isOnCall ? 15 : DEFAULT_MINUTES[purpose]),
  };
}

/** What the member is told. Which work it applies to is in its rules, where it can be edited. */
export function ruleOf(purpose: Purpose, call: Call, notebook: Notebook): string {
  const { say, fill } = notebook;
  const who = personOf(call.person, notebook);
  if (purpose === "waiting")
    return say(
      `Where your escalation rules call for the approval of ${who}, send the facts and a recommendation, and wait. Record the answer only once it is given: silence, urgency or someone else's say-so is not approval.`,
      `升级规则要求${who}审批时，附上事实和建议，然后等待。只有得到答复才能记录结果：没有回应、事情紧急或别人转述，都不算批准。`,
    );
  const stops = purpose === "referral";
  return say(
    `Where your escalation rules call in ${who}, say what you saw and what has been done${stops ? fill(", and leave the {item} with them") : ""}.`,
    `升级规则要求找${who}时，说明你看到了什么、已经做了什么${stops ? fill("，然后把{item}交给对方") : ""}。`,
  );
}
