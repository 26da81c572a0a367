import type { Language } from "@/lib/agent/vocabulary";

const en = {
  place: "Your place in the team",
  youAre: (who: string, team: string) =>
    team ? `You are ${who}, in the team “${team}”.` : `You are ${who}, one of a team.`,
  youCoordinate: "You coordinate it: work comes to you first, and you report the result.",
  coordinatedBy: (who: string) => `${who} coordinates it.`,
  mission: "The team's mission",
  members: "Members",
  workflow: (name: string) => (name ? `Workflow: ${name}` : "Workflow"),
  startsOn: (trigger: string) => `It starts on ${trigger}.`,
  from: (source: string) => `input from ${source}`,
  to: (target: string) => `output to ${target}`,
  within: (seconds: number) => `at most ${seconds} s`,
  onFailure: {
    retry: "if it fails, try again",
    skip: "if it fails, go on without it",
    escalate: "if it fails, call in a person",
    abort: "if it fails, stop",
  },
  usualCourse:
    "A workflow is the usual course. Where a handoff says otherwise, follow the handoff.",
  inputs: "What you receive",
  outputs: "What you return",
  required: "required",
  oneOf: (values: string) => `one of ${values}`,
  atLeast: (value: number) => `at least ${value}`,
  atMost: (value: number) => `at most ${value}`,
  handoffs: "Where the work goes next",
  firstThatHolds: "Take the first of these that holds.",
  allThatHold: "Take every one of these that holds, side by side.",
  missingFields: "A missing field equals `null`, and any other comparison with it is false.",
  when: (condition: string) => `If ${condition}`,
  always: "Always",
  otherwise: "Otherwise",
  handTo: (who: string) => `hand to ${who}`,
  withData: (fields: string) => `with ${fields}`,
  doneWhen: (condition: string) =>
    `If no handoff applies and ${condition}, the work ends with you.`,
  reportNext:
    "Do not call another member yourself. End your answer with a line `Next: <member>` for each handoff that you take, or `Next: none` if the work ends with you. The coordinator carries it out.",
  relay: "Carrying out handoffs",
  carryOut:
    "Members do not call each other, and see only what you send them. Each ends its answer with `Next: <member>`: send that member the work, with the data gathered so far. Where it names you, decide where the work goes. When every branch has ended with `Next: none`, sum up the result. Pass any line that starts with `Escalate:` on to the person at once.",
  escalations: "When to call in a person",
  tell: (target: string, channel: string) => {
    const who = new Map([
      ["human", "a person"],
      ["manager", "the human manager"],
      ["on-call", "whoever is on call"],
    ]).get(target);
    return `tell ${who ?? target}${channel && ` by ${channel}`}`;
  },
  answerWithin: (minutes: number) => `for an answer within ${minutes} min`,
  say: (message: string) => `Say: “${message}”`,
  reportEscalation:
    "If you have no tool that reaches them, put it in your answer, on a line that starts with `Escalate:`.",
  criteria: "How your work is measured",
  failures: "When something goes wrong",
  alert: "Tell a person.",
  tools: "Your tools",
  onlyTools: (names: string) => `Use only these tools, or this host's equivalents: ${names}.`,
  noTools: "Your own work needs no tools, so use none.",
  neverTools: (names: string) => `Never use ${names}.`,
  mayDelegate: "You may always hand work to the members.",
  comma: ", ",
  colon: ": ",
  stop: ".",
  aside: (text: string) => ` (${text})`,
};

export type BriefWords = typeof en;

const zh: BriefWords = {
  place: "你在团队中的位置",
  youAre: (who, team) => (team ? `你是“${team}”团队的 ${who}。` : `你是团队中的 ${who}。`),
  youCoordinate: "你负责协调：工作先交到你手上，结果也由你汇报。",
  coordinatedBy: (who) => `团队由 ${who} 协调。`,
  mission: "团队使命",
  members: "成员",
  workflow: (name) => (name ? `工作流：${name}` : "工作流"),
  startsOn: (trigger) => `由 ${trigger} 触发。`,
  from: (source) => `输入来自 ${source}`,
  to: (target) => `输出交给 ${target}`,
  within: (seconds) => `最多 ${seconds} 秒`,
  onFailure: {
    retry: "失败则重试",
    skip: "失败则跳过",
    escalate: "失败则转人工",
    abort: "失败则终止",
  },
  usualCourse: "工作流只是通常的走法；与交接规则不一致时，以交接规则为准。",
  inputs: "你会收到什么",
  outputs: "你要返回什么",
  required: "必填",
  oneOf: (values) => `取值为 ${values} 之一`,
  atLeast: (value) => `不小于 ${value}`,
  atMost: (value) => `不大于 ${value}`,
  handoffs: "工作交给谁",
  firstThatHolds: "按顺序检查，执行第一条成立的规则。",
  allThatHold: "所有成立的规则都要执行，并行进行。",
  missingFields: "缺失的字段等于 `null`，与它的其他比较一律不成立。",
  when: (condition) => `如果 ${condition}`,
  always: "一律",
  otherwise: "其余情况",
  handTo: (who) => `交给 ${who}`,
  withData: (fields) => `附上 ${fields}`,
  doneWhen: (condition) => `如果无需交接且 ${condition}，工作到你为止。`,
  reportNext:
    "不要自己调用其他成员。在回答末尾，每执行一条交接就写一行 `Next: <成员>`；如果工作到你为止，就写 `Next: none`。交接由协调者执行。",
  relay: "执行交接",
  carryOut:
    "成员之间不互相调用，也只能看到你发给他们的内容。每位成员会在回答末尾写 `Next: <成员>`：请把工作连同目前收集到的数据交给该成员。如果写的是你，就由你决定下一步。所有分支都以 `Next: none` 结束后，汇总结果。凡是以 `Escalate:` 开头的行，都要立即转告用户。",
  escalations: "何时转人工",
  tell: (target, channel) => {
    const who = new Map([
      ["human", "人工"],
      ["manager", "主管"],
      ["on-call", "值班人员"],
    ]).get(target);
    return `${channel && `通过 ${channel} `}通知${who ?? target}`;
  },
  answerWithin: (minutes) => `须在 ${minutes} 分钟内答复`,
  say: (message) => `告知：“${message}”`,
  reportEscalation: "如果没有能联系到对方的工具，就在回答中另起一行，以 `Escalate:` 开头写明。",
  criteria: "如何衡量你的工作",
  failures: "出问题时怎么办",
  alert: "同时通知人工。",
  tools: "你的工具",
  onlyTools: (names) => `只使用以下工具，或当前平台上的同类工具：${names}。`,
  noTools: "你自己的工作不需要工具，请不要使用。",
  neverTools: (names) => `禁止使用 ${names}。`,
  mayDelegate: "你始终可以把工作交给成员。",
  comma: "，",
  colon: "：",
  stop: "。",
  aside: (text) => `（${text}）`,
};

export const BRIEF_WORDS: Record<Language, BriefWords> = { en, zh };
