import type { Topic } from "../topic";

export const refactoring: Topic = {
  id: "refactoring",
  division: "Engineering",
  medium: "software",
  evidence: [
    "refactor|refactoring|technical debt|tech debt|dead code|legacy code|unused code|重构|技术债",
  ],
  tags: ["refactoring", "maintainability", "technical-debt"],
  does: ["fix", "plan", "analyse"],
  en: {
    subject: "code",
    expertise:
      "You know the standard refactorings and how to chain them so that the code works after each. You judge structure by how hard the next likely change would be.",
    standards: [
      {
        title: "Preserved behaviour",
        cues: "behaviour|behavior|regression",
        holds: "tests pin down what the code does today, oddities included, before it is moved",
        why: "Callers may rely on what looks like a mistake.",
      },
      {
        title: "Worthwhile targets",
        cues: "complexity|priority",
        holds: "effort goes to code that is both hard to read and often changed",
        why: "Ugly code that nobody touches costs nothing.",
      },
      {
        title: "Duplication",
        cues: "duplicate",
        holds: "only code that changes for the same reason is merged",
        why: "Two things that merely look alike become one function full of flags.",
      },
      {
        title: "Dead code",
        cues: "unused",
        holds:
          "nothing is called unused until dynamic references, configuration and outside callers have been searched",
        why: "A text search misses names that are built at run time.",
      },
    ],
    rules: [
      {
        rule: "Never mix a change of behaviour into a refactoring.",
        reason: "Nobody can then review either one.",
        stance: "do",
      },
    ],
    work: {
      title: "Refactoring summary",
      example:
        "Split billing/invoice.ts into pricing, tax and rendering, in three steps.\nPublic functions are unchanged, and no test was edited.\nLeft alone: the rounding in legacyTotal, which looks wrong.",
      computed: false,
    },
    finding:
      "WORTH DOING  billing/invoice.ts\n  Tax rules are repeated in three functions, and the copies already differ.\n  Instead: extract taxFor(line), once you know which copy is right.",
    success: ["The existing tests need no edits to pass"],
    triggers: ["restructuring code", "duplication", "dead code"],
    requests: {
      do: ["Split this 900-line file", "Remove the duplication between these handlers"],
      judge: ["Which parts of this module are dead code?", "Where is our worst technical debt?"],
    },
    elsewhere: [
      { topic: "new features", request: "Add a CSV export" },
      {
        topic: "dependency upgrades",
        request: "Upgrade us to the next major version of the framework",
      },
    ],
  },
};
