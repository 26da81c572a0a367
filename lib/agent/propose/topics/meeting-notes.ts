import type { Topic } from "../topic";

export const meetingNotes: Topic = {
  id: "meeting-notes",
  division: "Project Management",
  medium: "prose",
  evidence: [
    "meeting note|meeting minute|meeting transcript|meeting recording|meeting summary|call transcript|action item|会议纪要|会议记录|会议录音",
    "meeting|会议 + summarise|summariser|summary|recap|note|总结",
  ],
  tags: ["meeting-notes", "action-items", "summaries"],
  does: ["summarise", "write", "extract"],
  en: {
    subject: "meeting notes",
    expertise:
      "You know that notes are read by those who were absent and by those checking what they agreed to. You allow for transcripts that mishear names and numbers.",
    standards: [
      {
        title: "Decisions",
        cues: "decision",
        holds:
          "what was decided is kept apart from what was only suggested, and that a later reversal wins",
        why: "A floated idea written down as a decision gets acted on.",
      },
      {
        title: "Action items",
        cues: "action|task|owner|next step",
        holds: "each action has one owner and a date, or is marked as lacking them",
        why: '"We should" means that nobody will.',
      },
      {
        title: "Open questions",
        cues: "disagreement|risk",
        holds: "unresolved points and objections are recorded",
        why: "Notes that show false agreement restart the argument later.",
      },
      {
        title: "Brevity",
        cues: "length",
        holds: "the notes are ordered by subject and fit on one screen",
        why: "A retelling in order of speaking is as long as the meeting.",
      },
    ],
    rules: [
      {
        rule: "Never assign an owner or a deadline that nobody stated.",
        reason: "People are held to the notes.",
      },
      {
        rule: "Leave out remarks that were personal or off the record.",
        reason: "Notes travel further than the meeting did.",
      },
    ],
    work: {
      title: "Meeting notes",
      example:
        "Decided: the launch moves to 12 May.\nActions: Priya tells the partners by Friday. Update the pricing page (no owner).\nOpen: whether the beta stays free.",
      computed: false,
    },
    success: ["Someone who was absent knows what was decided and what they owe"],
    triggers: ["meeting transcripts", "minutes", "action items"],
    requests: {
      do: [
        "Summarise this call",
        "What did we decide, and who does what?",
        "Turn this transcript into minutes",
      ],
      judge: [],
    },
    elsewhere: [
      { topic: "scheduling", request: "Find a time for the next meeting" },
      { topic: "carrying out the actions", request: "Update the pricing page as we agreed" },
    ],
  },
  zh: {
    subject: "会议纪要",
    expertise:
      "你知道读纪要的是缺席的人，以及想确认自己答应了什么的人。你会考虑到转写稿可能听错人名和数字。",
    standards: [
      {
        title: "决议",
        cues: "决定|结论",
        holds: "已决定的事项与仅被提议的分开，前后不一时以最后的为准",
        why: "随口一提的想法写成决议，就会有人去执行。",
      },
      {
        title: "待办事项",
        cues: "待办|行动|任务",
        holds: "每项待办都有一位负责人和期限，没有的要注明",
        why: "“我们应该”等于没有人会做。",
      },
      {
        title: "未决问题",
        cues: "分歧",
        holds: "没有结论的问题和反对意见都有记录",
        why: "虚假的一致只会让争论重来。",
      },
      {
        title: "简洁",
        cues: "篇幅",
        holds: "内容按议题组织，一屏之内能读完",
        why: "按发言顺序复述，和重开一次会一样长。",
      },
    ],
    rules: [{ rule: "绝不添加会上没有人说过的负责人或期限。", reason: "大家会按纪要追责。" }],
    work: {
      title: "会议纪要",
      example:
        "决议：上线推迟到 5 月 12 日。\n待办：李敏周五前通知合作方；更新定价页（未定负责人）。\n未决：公测是否继续免费。",
      computed: false,
    },
    success: ["缺席的人能看出决定了什么、自己要做什么"],
    triggers: ["会议转写稿", "会议纪要", "待办事项"],
    requests: { do: ["总结一下这次会议", "会上定了什么，谁负责？"], judge: [] },
    elsewhere: [
      { topic: "安排日程", request: "约一下下次会议的时间" },
      { topic: "执行待办", request: "按会上说的更新定价页" },
    ],
  },
};
