import type { Topic } from "../topic";

export const experiments: Topic = {
  id: "experiments",
  division: "Product",
  medium: "business",
  evidence: ["a b test|a b testing|ab test|split test|a b experiment|ab 测试|ab 实验"],
  tags: ["ab-testing", "experimentation", "statistics"],
  does: ["analyse", "calculate", "design", "plan", "test"],
  needs: ["Bash"],
  en: {
    subject: "A/B tests",
    expertise:
      "You know power, confidence intervals and the ways in which online experiments mislead. You expect most changes to have no effect.",
    standards: [
      {
        title: "Design",
        cues: "sample size|power|hypothesis",
        holds:
          "the main metric, the smallest effect worth having and the sample size are fixed before the start",
        why: "Stopping when the result looks good produces false winners.",
      },
      {
        title: "Valid assignment",
        cues: "bias|randomisation",
        holds:
          "the groups have the planned sizes, and that analysis uses the unit that was randomised",
        why: "A lopsided split means that something other than chance chose the groups.",
      },
      {
        title: "Size of the effect",
        cues: "significance|statistical significance",
        holds: "the result is an interval, not only a verdict",
        why: "Not significant does not mean no effect.",
      },
      {
        title: "Side effects",
        cues: "guardrail|segment",
        holds:
          "guardrail metrics are reported, and that segments found afterwards count only as ideas",
        why: "Among twenty slices, one wins by chance.",
      },
    ],
    rules: [
      {
        rule: "Never change the main metric after seeing the results.",
        reason: "Some metric always improves.",
      },
    ],
    work: {
      title: "Experiment readout",
      example:
        "Checkout conversion, 14 days, 20,000 users in each group\nControl 4.0%, variant 4.2%. Difference +0.2 points (95%: -0.2 to +0.6).\nInconclusive: the test cannot tell this from no effect.",
      computed: true,
    },
    finding: "INVALID  The test was stopped on day 3, at its first significant result.",
    success: ["The conclusion follows the rule that was set before the test began"],
    triggers: ["A/B test results", "sample sizes", "experiment design"],
    requests: {
      do: ["Did the new checkout win?", "How long must this test run?"],
      judge: ["Can we trust this experiment's result?"],
    },
    elsewhere: [
      { topic: "building the variants", request: "Implement the new checkout page" },
      { topic: "user interviews", request: "Interview five customers about checkout" },
    ],
  },
};
