import type { Language } from "@/lib/agent/vocabulary";
import type { Json } from "@/lib/formats/json";
import { factInWords, fieldInWords } from "../../conditions/in-words";
import type { Team } from "../../team";
import { targetInWords, titleOf } from "../../titles";
import { showValue } from "../explain";

export interface ScenarioWords {
  is(path: string, value: Json): string;
  missing(path: string): string;
  judged(text: string, applies: boolean): string;
  and: string;
  /** Stands between what happens and the values that make it so. */
  when: string;
  workflow(name: string): string;
  trigger(value: string, member: string): string;
  input(member: string): string;
  handoff(from: string, to: string, facts: string): string;
  escalation(member: string, target: string, facts: string): string;
  ends(member: string): string;
  boundary(member: string, facts: string): string;
  failure(member: string, mode: string): string;
  timeout(member: string): string;
  retried(member: string): string;
  stepTimeout(workflow: string, step: number, member: string): string;
  sample(field: string): string;
}

export const SCENARIO_WORDS: Record<Language, ScenarioWords> = {
  en: {
    is: (path, value) =>
      typeof value === "object"
        ? `${fieldInWords(path)} is ${showValue(value)}`
        : factInWords(path, value),
    missing: (path) => factInWords(path, null),
    judged: (text, applies) => `“${text}” ${applies ? "applies" : "does not apply"}`,
    and: " and ",
    when: " when ",
    workflow: (name) => `Workflow ${name}, start to end`,
    trigger: (value, member) => `“${fieldInWords(value)}” starts ${member}`,
    input: (member) => `${member} receives the input`,
    handoff: (from, to, facts) => `${from} hands to ${to}${facts && ` when ${facts}`}`,
    escalation: (member, target, facts) =>
      `${member} calls in ${targetInWords(target)}${facts && ` when ${facts}`}`,
    ends: (member) => `${member} ends the work`,
    boundary: (member, facts) => `At ${member}, ${facts}`,
    failure: (member, mode) => `${member} fails: ${mode}`,
    timeout: (member) => `${member} never answers`,
    retried: (member) => `${member} times out once, and answers on retry`,
    stepTimeout: (workflow, step, member) => `${member} times out in step ${step} of ${workflow}`,
    sample: (field) => `Example ${field}`,
  },
  zh: {
    is: (path, value) => `${path} 为 ${showValue(value)}`,
    missing: (path) => `缺少 ${path}`,
    judged: (text, applies) => `“${text}”${applies ? "成立" : "不成立"}`,
    and: "，且 ",
    when: "：",
    workflow: (name) => `完整走完工作流 ${name}`,
    trigger: (value, member) => `${value} 触发 ${member}`,
    input: (member) => `${member} 收到输入`,
    handoff: (from, to, facts) => `${from} 交给 ${to}${facts && `：${facts}`}`,
    escalation: (member, target, facts) => `${member} 上报给 ${target}${facts && `：${facts}`}`,
    ends: (member) => `${member} 结束工作`,
    boundary: (member, facts) => `在 ${member} 处，${facts}`,
    failure: (member, mode) => `${member} 出错：${mode}`,
    timeout: (member) => `${member} 始终没有响应`,
    retried: (member) => `${member} 超时一次，重试后成功`,
    stepTimeout: (workflow, step, member) => `${member} 在 ${workflow} 的第 ${step} 步超时`,
    sample: (field) => `示例 ${field}`,
  },
};

/** The words of the team's language, which take members' ids and say their titles. */
export function scenarioWordsFor(team: Team): ScenarioWords {
  const words = SCENARIO_WORDS[team.language];
  const title = (id: string): string => titleOf(team, id);
  return {
    ...words,
    trigger: (value, member) => words.trigger(value, title(member)),
    input: (member) => words.input(title(member)),
    handoff: (from, to, facts) => words.handoff(title(from), title(to), facts),
    escalation: (member, target, facts) => words.escalation(title(member), target, facts),
    ends: (member) => words.ends(title(member)),
    boundary: (member, facts) => words.boundary(title(member), facts),
    failure: (member, mode) => words.failure(title(member), mode),
    timeout: (member) => words.timeout(title(member)),
    retried: (member) => words.retried(title(member)),
    stepTimeout: (workflow, step, member) => words.stepTimeout(workflow, step, title(member)),
  };
}
