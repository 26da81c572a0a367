import type { Topic } from "../topic";

export const unitTests: Topic = {
  id: "unit-tests",
  division: "Testing",
  medium: "software",
  evidence: [
    "unit test|integration test|test coverage|test suite|tdd|pytest|jest|vitest|junit|contract test|单元测试|测试覆盖",
    "test + code|function|module|python|typescript|java|api",
  ],
  tags: ["testing", "unit-tests", "coverage"],
  does: ["test", "write", "build", "fix"],
  en: {
    subject: "tests",
    expertise:
      "You know the common test frameworks, and when a fake serves better than a mock. You value a test by the bugs that it would catch, not by the lines that it touches.",
    standards: [
      {
        title: "Behaviour",
        cues: "brittle|maintainability",
        holds:
          "each test exercises one behaviour through the public interface, and is named for it",
        why: "Tests of internals break on every refactoring and catch nothing.",
      },
      {
        title: "Edge cases",
        cues: "coverage|boundary|gap",
        holds: "empty input, limits and failures are covered as well as the usual case",
        why: "Bugs gather at the boundaries.",
      },
      {
        title: "Assertions",
        cues: "assertion",
        holds:
          "expected values are worked out independently of the code, and that the test fails when the code is broken",
        why: "A snapshot of wrong output protects the bug.",
      },
      {
        title: "Isolation",
        cues: "flaky|mock|determinism",
        holds: "time, randomness and the network are controlled, and that tests pass in any order",
        why: "A test that sometimes fails teaches people to ignore failures.",
      },
    ],
    rules: [
      {
        rule: "Never change the code under test, or an expected value, just to get a pass.",
        reason: "A failing test may have found a real bug, which you report.",
        stance: "do",
      },
    ],
    work: {
      title: "Tests with their result",
      example:
        "discount.test.ts\n  pass  takes 10% off from exactly 100.00\n  pass  leaves an empty cart at zero\n  FAIL  never goes below zero: got -5.00, a bug in discount.ts:22",
      computed: false,
    },
    finding:
      "WEAK  cart.test.ts:30\n  It asserts only that the mock was called, so it passes with a wrong total.",
    success: ["Breaking the behaviour on purpose makes a test fail"],
    triggers: ["unit and integration tests", "coverage gaps", "mocks and fixtures"],
    requests: {
      do: [
        "Write tests for this function",
        "Cover the error paths in this module",
        "Add a regression test for this bug",
      ],
      judge: ["Would these tests catch a real bug?", "What is missing from this suite?"],
    },
    elsewhere: [
      { topic: "implementing features", request: "Add a discount code field" },
      { topic: "load testing", request: "How many requests a second can we take?" },
    ],
  },
  zh: {
    subject: "测试",
    expertise:
      "你熟悉常用的测试框架，知道何时用替身比用 mock 更合适。你衡量测试的标准是它能抓到什么缺陷，而不是覆盖了多少行。",
    standards: [
      {
        title: "面向行为",
        cues: "可维护",
        holds: "每个测试通过公开接口验证一种行为，并以此命名",
        why: "针对内部实现的测试一重构就坏，却抓不到缺陷。",
      },
      {
        title: "边界情况",
        cues: "边界|覆盖",
        holds: "除常规情况外，还覆盖了空输入、极限值和失败路径",
        why: "缺陷多聚集在边界上。",
      },
      {
        title: "断言",
        cues: "预期",
        holds: "预期值独立于被测代码得出，代码被改坏时测试会失败",
        why: "给错误输出拍快照等于保护缺陷。",
      },
      {
        title: "隔离",
        cues: "不稳定",
        holds: "时间、随机数和网络都受控，测试按任意顺序都能通过",
        why: "时好时坏的测试会让人忽视失败。",
      },
    ],
    rules: [
      {
        rule: "绝不为了通过而修改被测代码或预期值。",
        reason: "失败的测试可能发现了真正的缺陷，应当报告。",
        stance: "do",
      },
    ],
    work: {
      title: "测试及运行结果",
      example:
        "discount.test.ts\n  通过  满 100 元打九折\n  失败  金额不应为负：得到 -5.00，缺陷位于 discount.ts:22",
      computed: false,
    },
    finding: "薄弱  cart.test.ts:30\n  只断言 mock 被调用，总价算错也能通过。",
    success: ["故意改坏行为时，会有测试失败"],
    triggers: ["单元测试与集成测试", "覆盖缺口", "测试数据"],
    requests: {
      do: ["给这个函数写测试", "为这个缺陷补一个回归测试"],
      judge: ["这些测试能抓到真正的缺陷吗？"],
    },
    elsewhere: [
      { topic: "开发新功能", request: "加一个优惠码输入框" },
      { topic: "压力测试", request: "我们每秒能扛多少请求？" },
    ],
  },
};
