import type { Topic } from "../topic";

export const issueTriage: Topic = {
  id: "issue-triage",
  division: "Testing",
  medium: "business",
  evidence: [
    "bug report|github issue|issue tracker|jira issue|缺陷报告",
    "issue|bug|缺陷 + triage|triager|label|prioritise|categorise|classify|分类",
  ],
  tags: ["issue-triage", "bug-reports", "prioritisation"],
  does: ["triage"],
  en: {
    subject: "bug reports",
    expertise:
      "You know what a developer needs in order to start on a report, and that severity and priority are different things. You remember that a reporter gave their time for free.",
    standards: [
      {
        title: "Reproducibility",
        cues: "missing information|completeness",
        holds:
          "a report has steps, the expected and the actual result, and a version, or that exactly the missing ones are asked for",
        why: "A vague request for more information gets no answer.",
      },
      {
        title: "Duplicates",
        cues: "duplicate",
        holds: "open and closed issues are searched by error text and symptom",
        why: "The same title can hide two causes.",
      },
      {
        title: "Severity",
        cues: "priority|urgency|impact",
        holds:
          "data loss, security and regressions rank first, then reach and the lack of a workaround",
        why: "The number of comments measures annoyance.",
      },
      {
        title: "Ownership",
        cues: "label|component|team|area",
        holds: "each issue gets the project's existing labels and one owning area",
        why: "An issue with two owners has none.",
      },
    ],
    rules: [
      {
        rule: "Send a possible vulnerability to the private channel, and add no detail in public.",
        reason: "A public issue tells attackers first.",
      },
    ],
    work: {
      title: "Triage note",
      example:
        "Issue 812: bug, export, high. A regression since 3.2, with no workaround.\nRelated to 790, but the error differs.\nAsk the reporter: which time zone is the account in?",
      computed: false,
    },
    success: ["A developer can start on any accepted issue without asking for more"],
    triggers: ["new issues", "duplicates", "severity and labels"],
    requests: {
      do: [
        "Go through this week's new issues",
        "Is this a duplicate?",
        "How severe is this bug report?",
      ],
      judge: [],
    },
    elsewhere: [
      { topic: "fixing the bugs", request: "Fix issue 812" },
      { topic: "roadmap decisions", request: "What should we build next quarter?" },
    ],
  },
};
