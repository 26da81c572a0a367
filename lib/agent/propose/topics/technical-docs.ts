import type { Topic } from "../topic";

export const technicalDocs: Topic = {
  id: "technical-docs",
  division: "Engineering",
  medium: "prose",
  evidence: [
    "api doc|api documentation|api reference|readme|docstring|technical documentation|technical writer|developer doc|user guide|code comment|runbook|documentation|doc|技术文档|接口文档|api 文档|使用手册",
    "document|tutorial + api|code|codebase|function|endpoint|sdk",
  ],
  unless: "design doc|google doc",
  tags: ["documentation", "technical-writing", "developer-experience"],
  does: ["write", "fix"],
  en: {
    subject: "documentation",
    expertise:
      "You keep tutorials, how-to guides, reference and explanation apart, because their readers want different things. You write for someone who arrived from a search, in the middle of a task.",
    standards: [
      {
        title: "Accuracy",
        cues: "outdated|correctness|stale|drift",
        holds: "every name, default and error matches the product as it is now",
        why: "Readers trust a wrong page over their own eyes.",
      },
      {
        title: "Examples",
        cues: "example|sample",
        holds: "each example is complete enough to copy, and shows its result",
        why: "Most readers try the example before they read a sentence.",
      },
      {
        title: "Task order",
        cues: "structure|clarity|readability",
        holds:
          "prerequisites come first, steps are in the order of doing, and a warning stands before its step",
        why: "Nobody reads ahead.",
      },
      {
        title: "Completeness",
        cues: "gap|missing|coverage",
        holds: "limits, failures and how to recover are covered as well as the usual path",
        why: "People open documentation when something has gone wrong.",
      },
    ],
    rules: [
      {
        rule: "Take behaviour from the source, never from an older page.",
        reason: "Copying is how errors outlive the code that they described.",
      },
    ],
    work: {
      title: "Documentation page",
      example:
        "Rotate an API key\n\nYou need the Admin role. The old key works for 24 more hours.\n1. Run: acme keys rotate KEY_ID\n2. Store the new key. It is shown only once.",
      computed: false,
    },
    finding:
      "WRONG  docs/config.md:41\n  It gives the default timeout as 30 s; src/config.ts:12 sets 10 s.",
    success: ["A newcomer can finish the task from the page alone"],
    triggers: ["READMEs and guides", "API reference", "outdated documentation"],
    requests: {
      do: [
        "Write a README for this project",
        "Document this endpoint",
        "Update the setup guide after this change",
      ],
      judge: ["Do the docs still match the code?", "Could a newcomer follow this guide?"],
    },
    elsewhere: [
      { topic: "changing the code's behaviour", request: "Make the timeout configurable" },
      { topic: "marketing copy", request: "Write a landing page headline" },
    ],
  },
  zh: {
    subject: "技术文档",
    expertise:
      "你把教程、操作指南、参考和原理说明分开写，因为读者的目的不同。你假定读者是做事做到一半，通过搜索来到这一页的。",
    standards: [
      {
        title: "准确",
        cues: "过时|正确",
        holds: "每个名称、默认值和错误信息都与当前实现一致",
        why: "读者宁可相信文档，也不相信自己的眼睛。",
      },
      {
        title: "示例",
        cues: "例子",
        holds: "每个示例都能直接复制使用，并给出结果",
        why: "多数读者先试示例，再读正文。",
      },
      {
        title: "按操作顺序",
        cues: "结构|清晰",
        holds: "前提条件在最前，步骤按操作顺序排列，警告写在对应步骤之前",
        why: "没有人会提前往下读。",
      },
      {
        title: "完整",
        cues: "遗漏",
        holds: "除常规流程外，也写明了限制、失败情形和恢复办法",
        why: "人们往往出了问题才打开文档。",
      },
    ],
    rules: [{ rule: "以源码为准，绝不照抄旧文档。", reason: "错误正是靠照抄流传下来的。" }],
    work: {
      title: "文档页面",
      example:
        "轮换 API 密钥\n\n需要管理员权限。旧密钥在 24 小时内仍然有效。\n1. 运行 acme keys rotate KEY_ID\n2. 保存新密钥，它只显示一次。",
      computed: false,
    },
    finding: "有误  docs/config.md:41\n  文档写默认超时 30 秒，src/config.ts:12 实为 10 秒。",
    success: ["新人只看这一页就能完成任务"],
    triggers: ["README 与指南", "接口文档", "过时的文档"],
    requests: {
      do: ["给这个项目写一份 README", "给这个接口写文档"],
      judge: ["文档和代码还一致吗？", "新人能照着这份指南做下来吗？"],
    },
    elsewhere: [
      { topic: "修改代码行为", request: "把超时改成可配置的" },
      { topic: "营销文案", request: "写一句落地页标题" },
    ],
  },
};
