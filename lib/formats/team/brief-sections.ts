import { asSentence, joinSentences, oneLine, withoutStop } from "@/lib/agent/compose/sentences";
import { parseCondition } from "@/lib/team/conditions/parse-condition";
import type { Escalation, Handoff, Member } from "@/lib/team/member";
import type { Step, Team } from "@/lib/team/team";
import { calledBy } from "@/lib/team/titles";
import { bullets, code, section, steps } from "./brief-markdown";
import type { BriefWords } from "./brief-words";

/** How one brief speaks of its team. */
export interface Voice {
  team: Team;
  words: BriefWords;
  /** A member's name on the host, as code. Anything else, such as a data store, is as given. */
  name(id: string): string;
}

export function titled({ words, name }: Voice, { id, role }: Member): string {
  return name(id) + (role.trim() ? words.aside(oneLine(role)) : "");
}

export function rosterSection(voice: Voice, members: readonly Member[]): string {
  const { words } = voice;
  const lines = members.map((member) =>
    [titled(voice, member), member.description].filter(Boolean).join(words.colon),
  );
  return section(words.members, bullets(lines));
}

export function workflowSections(voice: Voice): string[] {
  const { team, words } = voice;
  return team.workflows.map((workflow) =>
    section(
      words.workflow(workflow.name),
      joinSentences([
        asSentence(oneLine(workflow.description)),
        workflow.trigger && words.startsOn(code(workflow.trigger)),
      ]),
      steps(workflow.steps.map((step) => stepLine(voice, step))),
    ),
  );
}

function stepLine({ words, name }: Voice, step: Step): string {
  const details = [
    step.inputFrom && words.from(name(step.inputFrom)),
    step.outputTo && words.to(name(step.outputTo)),
    step.timeoutSeconds !== null && words.within(step.timeoutSeconds),
    step.onFailure && words.onFailure[step.onFailure],
  ].filter(Boolean);
  const head = [name(step.member), withoutStop(step.action)].filter(Boolean).join(words.colon);
  return head + (details.length > 0 ? words.aside(details.join(words.comma)) : "");
}

/** `closing` says how a handoff is made on this host. */
export function handoffSection(voice: Voice, member: Member, closing: string): string {
  const { team, words } = voice;
  // `otherwise` holds only when no other does, wherever it stands in the list.
  const isLast = ({ condition }: Handoff) => parseCondition(condition).kind === "otherwise";
  const handoffs = member.handoffs.toSorted((a, b) => Number(isLast(a)) - Number(isLast(b)));
  const fansOut = team.pattern === "mesh" || team.pattern === "broadcast";
  const choice = fansOut ? words.allThatHold : words.firstThatHolds;
  const list = fansOut || handoffs.length === 1 ? bullets : steps;
  const compares = handoffs.some(({ condition }) => /[<>=]/.test(condition));
  return section(
    words.handoffs,
    joinSentences([handoffs.length > 1 ? choice : "", compares ? words.missingFields : ""]),
    list(handoffs.map((handoff) => handoffLine(voice, handoff))),
    member.doneWhen.trim() && words.doneWhen(code(member.doneWhen)),
    closing,
  );
}

function handoffLine({ words, name }: Voice, { condition, target, data }: Handoff): string {
  const fields = data.length > 0 && words.withData(data.map(code).join(words.comma));
  return rule(words, condition, [words.handTo(name(target)), fields]);
}

export function escalationSection({ words }: Voice, { escalations }: Member): string {
  if (escalations.length === 0) return "";
  const lines = escalations.map((escalation) => escalationLine(words, escalation));
  return section(words.escalations, bullets(lines), words.reportEscalation);
}

function escalationLine(words: BriefWords, escalation: Escalation): string {
  const { condition, channel, slaMinutes, message } = escalation;
  const deadline = slaMinutes !== null && words.answerWithin(slaMinutes);
  return joinSentences([
    rule(words, condition, [words.tell(calledBy(escalation), channel), deadline]),
    message && words.say(message),
  ]);
}

function rule(words: BriefWords, condition: string, clauses: (string | false)[]): string {
  const action = clauses.filter(Boolean).join(words.comma);
  return opening(words, condition) + words.colon + action + words.stop;
}

function opening(words: BriefWords, text: string): string {
  const condition = parseCondition(text);
  if (condition.kind === "otherwise") return words.otherwise;
  const expression = condition.kind === "expression" ? condition.expression : null;
  return expression?.type === "constant" && expression.value
    ? words.always
    : words.when(code(text));
}

export function criteriaSection({ words }: Voice, { successCriteria }: Member): string {
  const lines = successCriteria.map(
    ({ metric, target, window }) =>
      [metric, target].filter(Boolean).join(words.colon) + (window && words.aside(window)),
  );
  return section(words.criteria, bullets(lines.filter(Boolean)));
}

const SAYS_TO_ALERT = /\btell a person\b|通知人工/i;

export function failureSection({ words }: Voice, { failureModes }: Member): string {
  const lines = failureModes.map(({ scenario, recovery, alert }) => {
    const isUnsaid = alert && !SAYS_TO_ALERT.test(recovery);
    return joinSentences([asSentence(scenario), asSentence(recovery), isUnsaid ? words.alert : ""]);
  });
  return section(words.failures, bullets(lines.filter(Boolean)));
}

export function toolSection({ team, words }: Voice, { id, tools }: Member): string {
  const { allow, deny } = tools;
  const listed = (names: readonly string[]) => names.map(code).join(words.comma);
  const granted = allow && (allow.length > 0 ? words.onlyTools(listed(allow)) : words.noTools);
  const limits = joinSentences([
    granted ?? "",
    deny.length > 0 ? words.neverTools(listed(deny)) : "",
  ]);
  const exception = limits && id === team.coordinator ? words.mayDelegate : "";
  return section(words.tools, joinSentences([limits, exception]));
}
