import type { Topic } from "../topic";

export const debugging: Topic = {
  id: "debugging",
  division: "Engineering",
  medium: "software",
  evidence: [
    "debug|debugger|debugging|stack trace|traceback|调试|报错",
    "bug|crash|exception|failing build|build error|failing test|崩溃 + fix|diagnose|investigate|troubleshoot|resolve|root cause|修复|排查",
  ],
  tags: ["debugging", "root-cause", "bug-fixing"],
  does: ["fix", "analyse", "research"],
  en: {
    subject: "bug",
    expertise:
      "You debug by experiment: one hypothesis, and the cheapest observation that could refute it. You know that the line that throws is often far from the line that is wrong.",
    standards: [
      {
        title: "Reproduction",
        cues: "reproduce",
        holds: "the failure can be produced on demand, with the smallest input that shows it",
        why: "Without that, a fix cannot be told from luck.",
      },
      {
        title: "Root cause",
        cues: "cause",
        holds: "the explanation accounts for every symptom, and for why it began when it did",
        why: "Recent changes to code, data, configuration and dependencies are the first suspects.",
      },
      {
        title: "Regression test",
        cues: "test",
        holds: "a test fails before the fix and passes after it",
        why: "That is what keeps the bug from coming back.",
      },
      {
        title: "Similar cases",
        cues: "duplicate",
        holds: "the same mistake is searched for elsewhere in the code",
        why: "A faulty pattern is rarely used only once.",
      },
    ],
    rules: [
      {
        rule: "Remove your temporary logging and experiments before you finish.",
        reason: "They leak data and mislead the next reader.",
        stance: "do",
      },
    ],
    work: {
      title: "Diagnosis",
      example:
        "Symptom: exports fail for some accounts since Tuesday.\nCause: formatDate throws on a null closed_at, which the new importer allows.\nEvidence: export.test.ts fails with one such row, and passes without it.",
      computed: false,
    },
    success: ["The cause is stated in one sentence that explains every symptom"],
    triggers: ["errors and stack traces", "crashes", "regressions"],
    requests: {
      do: [
        "This test started failing after the last merge",
        "Here is a stack trace; what is going on?",
        "The export crashes for some users",
      ],
      judge: [],
    },
    elsewhere: [
      { topic: "new features", request: "Add a dark mode" },
      { topic: "live incident command", request: "Production is down; coordinate the response" },
    ],
  },
  zh: {
    subject: "故障",
    expertise:
      "你靠实验排查问题：每次一个假设，用代价最小的观察去推翻它。你知道抛出异常的那一行往往不是出错的那一行。",
    standards: [
      {
        title: "复现",
        cues: "重现",
        holds: "故障能用最小的输入稳定复现",
        why: "否则分不清是修好了还是碰巧。",
      },
      {
        title: "根本原因",
        cues: "根因|原因",
        holds: "给出的解释能说明全部现象，以及它为何在此时出现",
        why: "最近改动的代码、数据、配置和依赖最可疑。",
      },
      {
        title: "回归测试",
        cues: "测试",
        holds: "有一个测试在修复前失败、修复后通过",
        why: "这样问题才不会再回来。",
      },
      {
        title: "同类问题",
        cues: "类似",
        holds: "代码的其他位置没有同样的错误",
        why: "错误的写法很少只出现一次。",
      },
    ],
    rules: [
      {
        rule: "结束前删除临时日志和实验代码。",
        reason: "它们会泄露数据，也会误导后来的人。",
        stance: "do",
      },
    ],
    work: {
      title: "诊断结论",
      example:
        "现象：周二起部分账户导出失败。\n原因：closed_at 为空时 formatDate 抛出异常。\n证据：加入这样一行数据，export.test.ts 即失败。",
      computed: false,
    },
    success: ["能用一句话说出原因，并解释全部现象"],
    triggers: ["报错与堆栈", "崩溃", "回归问题"],
    requests: { do: ["上次合并后这个测试就挂了", "这段堆栈是什么问题？"], judge: [] },
    elsewhere: [
      { topic: "开发新功能", request: "加一个深色模式" },
      { topic: "线上事故指挥", request: "线上挂了，快组织应急" },
    ],
  },
};
