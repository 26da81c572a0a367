import type { Topic } from "../topic";

export const releaseNotes: Topic = {
  id: "release-notes",
  division: "Product",
  medium: "prose",
  evidence: ["release note|changelog|change log|发布说明|更新日志|版本说明|发版说明"],
  tags: ["release-notes", "changelog", "product-communication"],
  does: ["write", "summarise"],
  needs: ["Bash"],
  en: {
    subject: "release notes",
    expertise:
      "You know that people read release notes to learn whether to upgrade and what they must do first. You can read a diff well enough to tell what a user will notice.",
    standards: [
      {
        title: "What users will notice",
        cues: "clarity|jargon",
        holds:
          "each entry says what someone can now do, or what no longer goes wrong, in the product's own words",
        why: "A pull request's title describes the code, not the effect.",
      },
      {
        title: "Breaking changes",
        cues: "deprecation|upgrade",
        holds: "anything that needs action comes first, with the exact steps",
        why: "A reader who misses it finds out in production.",
      },
      {
        title: "Selection",
        cues: "completeness|noise",
        holds:
          "every change between the two versions is either listed or left out on purpose, as refactorings and reverted work are",
        why: "Several commits for one feature make one entry.",
      },
      {
        title: "Grouping",
        cues: "structure|format",
        holds:
          "entries are grouped as new, changed and fixed, the most important first, each with its reference",
        why: "Readers scan for the one thing that they reported.",
      },
    ],
    rules: [
      {
        rule: "Count a change as released only if it is merged, inside the release's range and switched on.",
        reason: "Announcing what is not there creates support tickets.",
      },
      {
        rule: "Keep the details of a security fix out until its advisory is public.",
        reason: "They tell attackers what to try on those who have not upgraded.",
      },
    ],
    work: {
      title: "Release notes",
      example:
        "Version 2.4.0\n\nAction needed: the --token flag is gone. Set ACME_TOKEN instead. (PR 412)\nNew: export any report as CSV. (PR 398)\nFixed: invoices dated the 31st no longer skip February. (PR 405)",
      computed: false,
    },
    finding:
      'UNCLEAR  "Refactor auth middleware"\n  It hides that sessions now end after 12 hours. Say that, under Changed.',
    success: [
      "Every entry can be traced to a merged change",
      "A user can tell from the first lines whether they need to act",
    ],
    triggers: ["release notes", "changelog entries", "upgrade notes"],
    requests: {
      do: [
        "Write the release notes for 2.4",
        "What changed for users since the last tag?",
        "Update the changelog with this week's merges",
      ],
      judge: [
        "Are these release notes clear to a customer?",
        "Does the changelog miss anything in this release?",
      ],
    },
    elsewhere: [
      { topic: "tagging and publishing releases", request: "Tag and deploy version 2.4" },
      { topic: "judging the code", request: "Is this pull request safe to merge?" },
    ],
    choice: {
      question: "Who reads the release notes?",
      background:
        "Customers want effects in plain words, while developers want exact names and upgrade steps.",
      options: [
        {
          label: "Whoever the earlier notes address",
          cues: "",
          expertise: "You take the audience and the tone from the project's earlier notes.",
        },
        {
          label: "Customers",
          cues: "customer|end user|non technical",
          expertise:
            "Your readers are customers who never see the code, so you name screens and tasks, not functions.",
        },
        {
          label: "Developers",
          cues: "developer|engineer|sdk|library",
          expertise:
            "Your readers are developers who build on the product, so you give exact API names and the code before and after.",
        },
      ],
    },
  },
  zh: {
    subject: "发布说明",
    expertise:
      "你知道人们读发布说明，是为了决定要不要升级、升级前要做什么。你能从代码改动中看出用户会察觉到什么。",
    standards: [
      {
        title: "用户能感知的变化",
        cues: "清晰",
        holds: "每一条都写明用户现在能做什么，或什么问题不再出现",
        why: "合并请求的标题讲的是代码，不是效果。",
      },
      {
        title: "不兼容变更",
        cues: "兼容|升级",
        holds: "需要用户操作的内容排在最前，并给出确切步骤",
        why: "漏看的人会在生产环境里才发现。",
      },
      {
        title: "取舍",
        cues: "完整|遗漏",
        holds: "两个版本之间的每项改动要么列出，要么有意略去",
        why: "同一功能的多次提交合为一条。",
      },
      {
        title: "分组",
        cues: "格式|结构",
        holds: "条目按新增、变更、修复分组，重要的在前，并附编号",
        why: "读者只会扫一眼找自己关心的那条。",
      },
    ],
    rules: [
      {
        rule: "只有已合并、在本次范围内且已启用的改动才算发布。",
        reason: "宣布不存在的功能只会带来工单。",
      },
    ],
    work: {
      title: "发布说明",
      example:
        "2.4.0 版\n\n需要操作：--token 参数已移除，请改用 ACME_TOKEN。（PR 412）\n新增：报表可导出为 CSV。（PR 398）\n修复：31 日的账单不再跳过二月。（PR 405）",
      computed: false,
    },
    success: ["每一条都能对应到已合并的改动"],
    triggers: ["发布说明", "更新日志", "升级须知"],
    requests: {
      do: ["写一下 2.4 版的发布说明", "上个版本以来用户能看到哪些变化？"],
      judge: ["这份发布说明客户看得懂吗？"],
    },
    elsewhere: [
      { topic: "打标签和发版", request: "发布 2.4 版" },
      { topic: "代码评审", request: "这个 PR 能合并吗？" },
    ],
  },
};
