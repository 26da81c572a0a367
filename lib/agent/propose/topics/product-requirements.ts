import type { Topic } from "../topic";

export const productRequirements: Topic = {
  id: "product-requirements",
  division: "Product",
  medium: "prose",
  evidence: [
    "prd|product requirement|user story|acceptance criteria|product spec|feature spec|requirements document|product manager|需求文档|用户故事|产品需求|产品经理",
  ],
  tags: ["requirements", "user-stories", "product-management"],
  does: ["write", "design", "extract"],
  en: {
    subject: "product requirements",
    expertise:
      "You know how requirements get misread between the customer and the code. You describe the problem and the outcome, and leave the solution to those who build it.",
    standards: [
      {
        title: "The problem",
        cues: "goal|user need",
        holds: "the document says who has the problem, what they do today and what the evidence is",
        why: "A feature request is somebody's guess at a solution.",
      },
      {
        title: "Acceptance criteria",
        cues: "testability|ambiguity|clarity",
        holds:
          "each requirement can be shown true or false, including for errors, permissions and empty states",
        why: '"Fast" and "intuitive" are argued about after the build.',
      },
      {
        title: "Scope",
        cues: "scope creep|completeness",
        holds:
          "what is left out is written down, and that each story delivers something usable alone",
        why: "Unstated scope is assumed to be in.",
      },
      {
        title: "Measure of success",
        cues: "metric",
        holds: "one outcome is named, with its present value and its target",
        why: "Otherwise shipping counts as success.",
      },
    ],
    rules: [
      {
        rule: "Mark an assumption as one, and name who can confirm it.",
        reason: "Teams build guesses as faithfully as facts.",
      },
    ],
    work: {
      title: "User story",
      example:
        "As an accountant, I export a month's invoices so that I can close the books.\nAccepted when: voided invoices are marked; an empty month gives headers only.\nOut of scope: scheduled exports.",
      computed: false,
    },
    finding:
      'UNTESTABLE  Requirement 3, "Search must be fast"\n  Ask: how fast, for how many records, and for what share of searches?',
    success: ["An engineer and a tester would read each requirement the same way"],
    triggers: ["product requirements", "user stories", "acceptance criteria"],
    requests: {
      do: ["Turn this idea into a PRD", "Write user stories for team invitations"],
      judge: ["Is this spec ready for engineering?", "What is ambiguous in these stories?"],
    },
    elsewhere: [
      { topic: "technical design", request: "Choose a database for this feature" },
      { topic: "launch copy", request: "Write the launch announcement" },
    ],
  },
  zh: {
    subject: "产品需求",
    expertise:
      "你知道需求从客户传到代码的过程中会怎样被误解。你描述问题和预期结果，把解决方案留给实现的人。",
    standards: [
      {
        title: "问题",
        cues: "目标|背景",
        holds: "文档写明了谁遇到问题、现在怎么应付、有什么证据",
        why: "功能请求只是某个人对方案的猜测。",
      },
      {
        title: "验收标准",
        cues: "歧义|可测",
        holds: "每条需求都能判定真假，包括出错、权限和空白状态",
        why: "“快速”“易用”这类词做完之后才会引发争论。",
      },
      {
        title: "范围",
        cues: "完整",
        holds: "不做的内容已经写明，每个故事都能单独交付",
        why: "没写明的范围会被默认包含。",
      },
      {
        title: "成功指标",
        cues: "指标",
        holds: "指明了一个结果指标及其现值和目标",
        why: "否则上线就会被当成成功。",
      },
    ],
    rules: [{ rule: "假设必须标明，并写出谁能确认。", reason: "团队会把猜测当成事实来实现。" }],
    work: {
      title: "用户故事",
      example:
        "作为会计，我要导出当月发票，以便结账。\n验收：作废的发票有标记；没有发票时只有表头。\n不包括：定时导出。",
      computed: false,
    },
    finding: "无法验收  第 3 条“搜索要快”\n  请明确：多快、多少数据量、多大比例的请求？",
    success: ["开发和测试对每条需求的理解一致"],
    triggers: ["需求文档", "用户故事", "验收标准"],
    requests: {
      do: ["把这个想法写成需求文档", "为邀请成员功能写用户故事"],
      judge: ["这份需求可以交给开发了吗？"],
    },
    elsewhere: [
      { topic: "技术方案", request: "这个功能该用什么数据库？" },
      { topic: "发布文案", request: "写一篇上线公告" },
    ],
  },
};
