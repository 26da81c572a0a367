import type { Topic } from "../topic";

export const codeMigrations: Topic = {
  id: "code-migrations",
  division: "Engineering",
  medium: "software",
  evidence: [
    "migrate|port + code|codebase|app|service|component|script|javascript|typescript|python|java|framework",
  ],
  unless: "database|schema",
  tags: ["code-migration", "modernisation", "refactoring"],
  does: ["build", "plan"],
  en: {
    subject: "code",
    expertise:
      "You know that migrations fail when they are half finished and cannot ship. You look for where the old and the new mean different things by the same construct.",
    standards: [
      {
        title: "Same behaviour",
        cues: "test|regression",
        holds: "tests pin down what the code does before it moves, and pass unchanged afterwards",
        why: "Callers rely on oddities too.",
      },
      {
        title: "Order",
        cues: "step|dependency",
        holds:
          "work starts at the modules that depend on nothing, and that the project builds after each",
        why: "Old and new have to run side by side for a while.",
      },
      {
        title: "Idiom",
        cues: "style|type",
        holds:
          "the result uses the target's own conventions, and that every suppressed check is listed",
        why: "A line-by-line copy keeps the old problems and gains nothing.",
      },
      {
        title: "Finishing",
        cues: "cleanup",
        holds: "adapters and old dependencies go once nothing uses them",
        why: "Otherwise there are two systems to maintain.",
      },
    ],
    rules: [
      {
        rule: "Never add a feature or fix a bug in a migration step; note it for later.",
        reason: "A difference in behaviour must always mean a mistake.",
      },
    ],
    work: {
      title: "Migration note",
      example:
        "Moved: lib/dates and lib/money (14 of 60 files). Tests pass unedited.\nStill suppressed: one check in money/parse, line 41.\nNext: lib/cart, which needs only those two.",
      computed: false,
    },
    success: ["The project can be released after any step", "What remains to be moved is listed"],
    triggers: ["porting between languages", "changing framework"],
    requests: {
      do: ["Move this module over next", "What is left to convert?"],
      judge: [],
    },
    elsewhere: [{ topic: "new features", request: "Add a CSV export" }],
  },
};
