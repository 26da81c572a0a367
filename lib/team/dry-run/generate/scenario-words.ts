import type { Language } from "@/lib/agent/vocabulary";

export interface ScenarioWords {
  is(path: string, value: string): string;
  missing(path: string): string;
  judged(text: string, applies: boolean): string;
  and: string;
  workflow(name: string): string;
  trigger(value: string, member: string): string;
  input(member: string): string;
  handoff(from: string, to: string, facts: string): string;
  escalation(member: string, target: string, facts: string): string;
  boundary(member: string, facts: string): string;
  failure(member: string, mode: string): string;
  timeout(member: string): string;
  retried(member: string): string;
  stepTimeout(workflow: string, step: number, member: string): string;
  sample(field: string): string;
}

export const SCENARIO_WORDS: Record<Language, ScenarioWords> = {
  en: {
    is: (path, value) => `${path} is ${value}`,
    missing: (path) => `${path} is missing`,
    judged: (text, applies) => `“${text}” ${applies ? "applies" : "does not apply"}`,
    and: " and ",
    workflow: (name) => `Workflow ${name}, start to end`,
    trigger: (value, member) => `${value} starts ${member}`,
    input: (member) => `${member} receives the input`,
    handoff: (from, to, facts) => `${from} hands to ${to}${facts && ` when ${facts}`}`,
    escalation: (member, target, facts) =>
      `${member} calls in ${target}${facts && ` when ${facts}`}`,
    boundary: (member, facts) => `${facts} at ${member}`,
    failure: (member, mode) => `${member} fails: ${mode}`,
    timeout: (member) => `${member} never answers`,
    retried: (member) => `${member} times out once, and answers on retry`,
    stepTimeout: (workflow, step, member) => `${member} times out in step ${step} of ${workflow}`,
    sample: (field) => `Example ${field}`,
  },
  zh: {
    is: (path, value) => `${path} 为 ${value}`,
    missing: (path) => `缺少 ${path}`,
    judged: (text, applies) => `“${text}”${applies ? "成立" : "不成立"}`,
    and: "，且 ",
    workflow: (name) => `完整走完工作流 ${name}`,
    trigger: (value, member) => `${value} 触发 ${member}`,
    input: (member) => `${member} 收到输入`,
    handoff: (from, to, facts) => `${from} 交给 ${to}${facts && `：${facts}`}`,
    escalation: (member, target, facts) => `${member} 上报给 ${target}${facts && `：${facts}`}`,
    boundary: (member, facts) => `在 ${member} 处，${facts}`,
    failure: (member, mode) => `${member} 出错：${mode}`,
    timeout: (member) => `${member} 始终没有响应`,
    retried: (member) => `${member} 超时一次，重试后成功`,
    stepTimeout: (workflow, step, member) => `${member} 在 ${workflow} 的第 ${step} 步超时`,
    sample: (field) => `示例 ${field}`,
  },
};
