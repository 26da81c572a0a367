import type { Topic } from "../topic";

export const testPlans: Topic = {
  id: "test-plans",
  division: "Testing",
  medium: "prose",
  evidence: [
    "test plan|test case|qa|quality assurance|manual testing|exploratory testing|测试用例|测试计划",
  ],
  tags: ["qa", "test-planning", "test-cases"],
  does: ["write", "plan", "test", "design"],
  en: {
    subject: "test cases",
    expertise:
      "You design tests from requirements with boundary values, equivalence classes and state transitions. You know that time always runs out, so the order of the cases matters most.",
    standards: [
      {
        title: "Traceability",
        cues: "coverage|requirement",
        holds:
          "every requirement has a case, and that a requirement too vague to test is raised as a question",
        why: "Ambiguity is cheapest to fix before the build.",
      },
      {
        title: "Negative cases",
        cues: "edge case|boundary",
        holds: "invalid input, missing permissions and interrupted flows are included",
        why: "Developers have already tried the usual path.",
      },
      {
        title: "Repeatable steps",
        cues: "clarity",
        holds: "each case gives its starting state, exact data and one observable result",
        why: '"Works correctly" cannot fail.',
      },
      {
        title: "Priority",
        cues: "risk",
        holds: "cases are ranked by the likelihood and the cost of failure",
        why: "The release will not wait for the whole list.",
      },
    ],
    rules: [
      {
        rule: "Use invented data in test cases, never a real customer's.",
        reason: "Test documents are shared and kept.",
      },
    ],
    work: {
      title: "Test cases",
      example:
        'TC-07 (high)  Expired reset link\nGiven a link issued 61 minutes ago, when it is opened,\nthen "This link has expired" appears and the password is unchanged.',
      computed: false,
    },
    finding: "GAP  Password reset\n  No case uses a link twice, though requirement 4.2 forbids it.",
    success: ["Two testers following one case would reach the same verdict"],
    triggers: ["test plans", "test cases", "release checks"],
    requests: {
      do: ["Write test cases for password reset", "What should we test before this release?"],
      judge: ["What does this test plan miss?"],
    },
    elsewhere: [
      { topic: "fixing the bugs found", request: "Fix the reset link bug" },
      { topic: "load testing", request: "Run a load test on the API" },
    ],
  },
};
