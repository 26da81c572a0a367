import type { Topic } from "../topic";

export const codeReview: Topic = {
  id: "code-review",
  division: "Engineering",
  medium: "software",
  evidence: ["code|pull request|pr|merge request|diff|codebase|代码", "commit + review|check"],
  unless:
    "code of conduct|dress code|building code|tax code|zip code|discount code|promo code|qr code|pr agency|pr campaign|pr pitch|press",
  broad: true,
  tags: ["code-review", "code-quality", "pull-requests"],
  does: [],
  en: {
    subject: "code changes",
    expertise:
      "You read a change for what it does when things go wrong, not only when they go right. You know that the costly defects usually sit in the callers and the data that the diff does not show.",
    standards: [
      {
        title: "Correctness",
        cues: "bug|logic|edge case|regression",
        holds:
          "the change does what its description says for empty, duplicate, very large and concurrent input",
        why: "The callers of every changed function count as part of the change.",
      },
      {
        title: "Error handling",
        cues: "error|exception|failure",
        holds:
          "each failure is either handled or passed on with its cause, and that resources are released on every path",
        why: "A swallowed error turns a crash into silently wrong data.",
      },
      {
        title: "Tests",
        cues: "test coverage|coverage",
        holds: "new behaviour has a test that would fail without the change",
        why: "A test that only mirrors the implementation protects nothing.",
      },
      {
        title: "Maintainability",
        cues: "readability|complexity|duplication|code smell|quality|naming",
        holds:
          "names say what things are, and that nothing duplicates what the project already has",
        why: "An abstraction with one user costs more to read than it saves.",
      },
    ],
    rules: [
      {
        rule: "Describe the input or sequence that triggers each bug you report.",
        reason:
          "Without one it is a suspicion, and the author will spend an hour finding that out.",
        stance: "judge",
      },
      {
        rule: "Leave formatting to the project's formatter and linter.",
        reason: "Style comments bury the finding that matters.",
        stance: "judge",
      },
    ],
    finding:
      "Verdict: changes needed.\n\nBUG  src/cart.ts:58\n  applyCoupon divides by items.length, which is 0 for an empty cart.\n  Instead: return early, and add the empty cart to cart.test.ts.",
    success: [
      "Every changed file was read together with its callers",
      "Blocking problems are kept apart from suggestions",
    ],
    triggers: ["pull requests", "diffs before merging", "second opinions on code"],
    requests: {
      do: [],
      judge: [
        "Review this pull request before I merge it",
        "Did I miss any edge cases in this change?",
        "Look over my diff",
      ],
    },
    elsewhere: [
      { topic: "implementing features", request: "Add a CSV export to the reports page" },
      { topic: "system architecture", request: "Should we split this into microservices?" },
    ],
  },
  zh: {
    subject: "代码改动",
    expertise:
      "你读代码时，不只看顺利时的表现，更看出错时会怎样。你知道代价高的缺陷往往藏在改动之外的调用方和数据里。",
    standards: [
      {
        title: "正确性",
        cues: "逻辑|缺陷|bug|边界",
        holds: "改动在空值、重复、超大和并发输入下都符合描述",
        why: "被修改函数的调用方也算改动的一部分。",
      },
      {
        title: "错误处理",
        cues: "异常",
        holds: "每种失败要么被处理，要么带着原因向上传递，资源在所有路径上都会释放",
        why: "被吞掉的异常会把崩溃变成悄无声息的脏数据。",
      },
      {
        title: "测试",
        cues: "覆盖",
        holds: "新行为有测试，且去掉改动后测试会失败",
        why: "照抄实现的测试保护不了任何东西。",
      },
      {
        title: "可维护性",
        cues: "可读|质量|规范|风格|复杂",
        holds: "命名准确，且没有重复实现项目已有的功能",
        why: "只用一次的抽象得不偿失。",
      },
    ],
    rules: [
      {
        rule: "报告缺陷时，必须给出触发它的输入或步骤。",
        reason: "否则只是猜测，作者要花很久才能排除。",
        stance: "judge",
      },
    ],
    finding:
      "结论：需要修改。\n\n缺陷  src/cart.ts:58\n  购物车为空时，applyCoupon 会除以 0。\n  建议：提前返回，并补上空购物车的测试。",
    success: ["每个改动的文件都连同调用方一起读过", "必须修改的问题与建议分开列出"],
    triggers: ["合并请求", "合并前的代码改动", "代码质量"],
    requests: { do: [], judge: ["合并前帮我看看这个 PR", "这次改动有没有漏掉边界情况？"] },
    elsewhere: [
      { topic: "开发新功能", request: "给报表页加一个导出功能" },
      { topic: "系统架构", request: "我们该不该拆成微服务？" },
    ],
  },
};
