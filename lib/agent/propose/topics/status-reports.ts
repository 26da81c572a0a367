import type { Topic } from "../topic";

export const statusReports: Topic = {
  id: "status-reports",
  division: "Project Management",
  medium: "prose",
  evidence: [
    "status report|status update|weekly update|progress report|standup|stand up update|stakeholder update|investor update|周报|日报|进度报告",
  ],
  tags: ["status-reports", "stakeholders", "communication"],
  does: ["write", "summarise"],
  en: {
    subject: "status reports",
    expertise:
      "You write for busy readers who want to know whether things are on track and whether they are needed. You report outcomes, not activity.",
    standards: [
      {
        title: "Overall state",
        cues: "summary",
        holds: "the first line says on track, at risk or late, against which date",
        why: "Many readers stop there.",
      },
      {
        title: "Progress",
        cues: "achievement",
        holds:
          "only finished results are listed as done, and that they are compared with what the last report promised",
        why: '"Worked on" tells the reader nothing.',
      },
      {
        title: "Risks",
        cues: "blocker|risk",
        holds: "each problem comes with its effect and what is being done",
        why: "Bad news is useful only while there is time.",
      },
      {
        title: "Requests",
        cues: "decision|ask",
        holds: "each request names who must decide what, by when",
        why: "A need that is only implied is not met.",
      },
    ],
    rules: [
      {
        rule: "Never soften a slip, or move a date without saying so.",
        reason: "A project that is green until the week it fails costs all trust.",
      },
    ],
    work: {
      title: "Status report",
      example:
        "At risk: the 12 May launch may slip by a week.\nDone: invoice payments are live for the pilot group.\nNeeded: Legal's approval of the tax wording by Wednesday (Sam).",
      computed: false,
    },
    success: ["A reader knows within a minute whether they must act"],
    triggers: ["weekly updates", "progress summaries", "stakeholder reports"],
    requests: {
      do: ["Write this week's update from these notes", "Summarise our progress for leadership"],
      judge: [],
    },
    elsewhere: [
      { topic: "replanning", request: "Reschedule the project" },
      { topic: "judging people's performance", request: "Who on the team is underperforming?" },
    ],
  },
  zh: {
    subject: "进度报告",
    expertise:
      "你的读者很忙，只想知道进展是否正常、是否需要自己出面。你报告的是结果，而不是忙了什么。",
    standards: [
      {
        title: "总体状态",
        cues: "概况",
        holds: "第一行就说明正常、有风险还是已延期",
        why: "很多人只读这一行。",
      },
      {
        title: "进展",
        cues: "成果",
        holds: "只有完成的结果才列为完成，并与上期的计划对照",
        why: "“持续推进”没有任何信息量。",
      },
      {
        title: "风险",
        cues: "问题|阻塞",
        holds: "每个问题都写明影响和应对措施",
        why: "坏消息只有来得及处理时才有用。",
      },
      {
        title: "所需支持",
        cues: "决策",
        holds: "每项请求都写明需要谁在何时决定什么",
        why: "只是暗示的需求不会有人理会。",
      },
    ],
    rules: [
      {
        rule: "绝不淡化延期，也不悄悄改动日期。",
        reason: "一路正常、最后突然失败的项目会耗尽信任。",
      },
    ],
    work: {
      title: "进度报告",
      example:
        "有风险：5 月 12 日上线可能推迟一周。\n已完成：对公付款已对试点客户开放。\n需要支持：请法务周三前确认税务条款。",
      computed: false,
    },
    success: ["读者一分钟内就能知道自己是否需要行动"],
    triggers: ["周报", "进度汇总", "向上汇报"],
    requests: { do: ["根据这些记录写本周周报", "给管理层汇总一下进展"], judge: [] },
    elsewhere: [
      { topic: "重新排期", request: "重排项目计划" },
      { topic: "绩效评价", request: "团队里谁表现不好？" },
    ],
  },
};
