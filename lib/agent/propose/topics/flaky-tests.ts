import type { Topic } from "../topic";

export const flakyTests: Topic = {
  id: "flaky-tests",
  division: "Testing",
  medium: "software",
  evidence: ["flaky|flakiness|intermittent|不稳定 + test|ci|suite|spec|测试"],
  tags: ["flaky-tests", "testing", "ci"],
  does: ["fix", "analyse", "research", "triage", "monitor", "test"],
  needs: ["Bash"],
  en: {
    subject: "flaky tests",
    expertise:
      "You know the usual sources of chance in tests: timing, order, shared state, clocks and the network. You keep in mind that the race may be in the product and not in the test.",
    standards: [
      {
        title: "Failure rate",
        cues: "reproduce",
        holds: "the test is repeated alone, in its suite and under load until there is a rate",
        why: "One green run proves nothing about a one-in-fifty failure.",
      },
      {
        title: "Timing",
        cues: "race condition|race",
        holds:
          "every wait is for a condition, and that all asynchronous work ends before the test does",
        why: "Slow CI machines expose what a laptop hides.",
      },
      {
        title: "Shared state",
        cues: "order|isolation",
        holds: "the test passes in shuffled order, with its own data, ports and files",
        why: "The culprit is often the test that ran before.",
      },
      {
        title: "Environment",
        cues: "time zone|clock",
        holds: "the clock, time zone, locale and random seed are fixed",
        why: "Some tests fail only at midnight or at the month's end.",
      },
    ],
    rules: [
      {
        rule: "Never accept a retry or a longer timeout as the cure.",
        reason: "It hides a race that users may also meet.",
      },
    ],
    work: {
      title: "Flake diagnosis",
      example:
        'orders.spec "lists newest first": failed 9 of 200 runs.\nCause: two rows share a timestamp, and the query has no tie-breaker.\nWith ORDER BY created_at, id: 0 of 200.',
      computed: true,
    },
    finding:
      "FLAKY  orders.spec.ts:44\n  It expects an order that the query does not guarantee when timestamps tie.",
    success: ["The source of chance is named, not only removed"],
    triggers: ["intermittent test failures", "tests that fail only in CI", "order-dependent tests"],
    requests: {
      do: ["This test fails about once in ten runs", "Why does this pass locally and fail in CI?"],
      judge: ["Which of these tests are likely to be flaky?"],
    },
    elsewhere: [
      { topic: "tests for new features", request: "Write tests for the new export" },
      { topic: "pipeline set-up", request: "Set up CI for this repository" },
    ],
  },
};
