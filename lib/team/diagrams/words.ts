import type { Language } from "@/lib/agent/vocabulary";
import { durationInWords } from "@/lib/text/duration";
import type { Step } from "../team";
import { PATTERN_MEANINGS, type Pattern } from "../vocabulary";

export type DiagramId = "talks" | "states" | "routing" | "escalations";

/** The fixed text of the diagrams and of the document around them. */
export interface Words {
  titles: Record<DiagramId, string>;
  patterns: Record<Pattern, string>;
  onFailure: Record<NonNullable<Step["onFailure"]>, string>;
  noMembers: string;
  noEscalations: string;
  unnamed: string;
  input: string;
  always: string;
  otherwise: string;
  dispatched: string;
  completed: string;
  escalated: string;
  workflows: string;
  /** The keywords that a step's input or output may be. */
  places: ReadonlyMap<string, string>;
  escalationColumns: readonly string[];
  missing(id: string): string;
  within(minutes: number): string;
  stepFails(workflow: string): string;
  step(member: string, action: string, notes: readonly string[]): string;
  from(source: string): string;
  to(target: string): string;
  timeout(seconds: number): string;
  startsOn(trigger: string): string;
}

export const WORDS: Record<Language, Words> = {
  en: {
    titles: {
      talks: "Who talks to whom",
      states: "The states of the process",
      routing: "Routing decisions",
      escalations: "Escalation paths",
    },
    patterns: PATTERN_MEANINGS,
    onFailure: {
      retry: "retried if it fails",
      skip: "skipped if it fails",
      escalate: "goes to a person if it fails",
      abort: "ends the workflow if it fails",
    },
    noMembers: "No members yet",
    noEscalations: "Nothing is escalated to a person",
    unnamed: "Unnamed",
    input: "Input",
    always: "always",
    otherwise: "otherwise",
    dispatched: "as needed",
    completed: "Completed",
    escalated: "With a person",
    workflows: "Workflows",
    places: new Map([
      ["trigger", "the trigger"],
      ["shared_context", "the shared context"],
    ]),
    escalationColumns: ["Member", "When", "Who", "Channel", "Minutes to answer"],
    missing: (id) => `${id} (no such member)`.trim(),
    within: (minutes) => (minutes === 0 ? "at once" : `within ${duration(minutes, "min", "h")}`),
    stepFails: (workflow) => `its step in “${workflow}” fails`,
    step: (member, action, notes) =>
      `${member}${action && `: ${action}`}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}`,
    from: (source) => `from ${source}`,
    to: (target) => `to ${target}`,
    timeout: (seconds) => `at most ${durationInWords(seconds)}`,
    startsOn: (trigger) => `Starts on: ${trigger}`,
  },
  zh: {
    titles: {
      talks: "成员之间的沟通",
      states: "流程的状态",
      routing: "路由决策",
      escalations: "升级路径",
    },
    patterns: {
      "hub-and-spoke": "工作回到协调者，再由协调者继续分派。",
      pipeline: "工作只向前流转，可以分支。",
      mesh: "任何成员都可以把工作交给其他成员。",
      broadcast: "一个成员发布，多个成员接收。",
    },
    onFailure: {
      retry: "失败则重试",
      skip: "失败则跳过",
      escalate: "失败则转人工",
      abort: "失败则终止工作流",
    },
    noMembers: "还没有成员",
    noEscalations: "没有转人工的规则",
    unnamed: "未命名",
    input: "输入",
    always: "总是",
    otherwise: "其他情况",
    dispatched: "按需分派",
    completed: "已完成",
    escalated: "已转人工",
    workflows: "工作流",
    places: new Map([
      ["trigger", "触发条件"],
      ["shared_context", "共享上下文"],
    ]),
    escalationColumns: ["成员", "条件", "升级对象", "渠道", "响应时限（分钟）"],
    missing: (id) => `${id}（没有这个成员）`,
    within: (minutes) => (minutes === 0 ? "立即" : `${duration(minutes, "分钟", "小时")}内`),
    stepFails: (workflow) => `在“${workflow}”中的步骤失败`,
    step: (member, action, notes) =>
      `${member}${action && `：${action}`}${notes.length > 0 ? `（${notes.join("；")}）` : ""}`,
    from: (source) => `输入来自 ${source}`,
    to: (target) => `输出到 ${target}`,
    timeout: (seconds) => `最多 ${seconds} 秒`,
    startsOn: (trigger) => `触发条件：${trigger}`,
  },
};

function duration(minutes: number, minute: string, hour: string): string {
  return minutes % 60 === 0 ? `${minutes / 60} ${hour}` : `${minutes} ${minute}`;
}
