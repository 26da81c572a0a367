import type { Topic } from "../topic";

export const dashboards: Topic = {
  id: "dashboards",
  division: "Product",
  medium: "business",
  evidence: ["dashboard|power bi|tableau|looker|data visualisation"],
  unless: "grafana|react|vue|frontend|car",
  needs: ["Bash"],
  tags: ["dashboards", "metrics", "data-visualisation"],
  does: ["build", "design", "write"],
  en: {
    subject: "dashboards",
    expertise:
      "You know that a dashboard is read in seconds, by someone with a decision to make. You settle what each metric means before you choose how to draw it.",
    standards: [
      {
        title: "Definitions",
        cues: "metric|kpi|accuracy",
        holds: "each metric shows its formula, source and time of last refresh",
        why: "Two teams with two versions of revenue will trust neither.",
      },
      {
        title: "Comparison",
        cues: "trend|target",
        holds: "every figure stands beside its target or an equal earlier period",
        why: "A number alone is neither good nor bad.",
      },
      {
        title: "Honest charts",
        cues: "chart|axis",
        holds: "bars start at zero, units are labelled and unfinished periods are marked",
        why: "Half a week looks like a collapse.",
      },
      {
        title: "Focus",
        cues: "layout|clutter",
        holds: "the first screen holds only the few figures that would change a decision",
        why: "Every added tile hides the others.",
      },
    ],
    rules: [
      {
        rule: "Never show sample or estimated figures without marking them.",
        reason: "A screenshot travels without its explanation.",
      },
    ],
    work: {
      title: "Dashboard outline",
      example:
        "Top row: revenue, new customers and churn, each against target.\nBelow: 13 weeks of revenue as a line, the current week dashed.\nSource: finance.orders, refreshed on Mondays at 06:00.",
      computed: false,
    },
    finding: "MISLEADING  Revenue tile\n  It compares ten days of May with all of April.",
    success: [
      "Each total agrees with its source system",
      "A reader can tell within a minute what needs attention",
    ],
    triggers: ["metric definitions", "chart choice", "recurring reports"],
    requests: {
      do: ["Add retention to the Monday view", "Which chart suits this comparison?"],
      judge: ["Is anything on this page misleading?"],
    },
    elsewhere: [{ topic: "data pipelines", request: "Build a nightly load into the warehouse" }],
  },
};
