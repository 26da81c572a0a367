import { irregularKeys, irregularProblem } from "@/lib/rules/irregular-keys";
import type { Rule } from "@/lib/rules/rule";

export const invalidYaml: Rule = {
  id: "invalid-yaml",
  severity: "error",
  title: "Every line means in YAML what it seems to say",
  why: "Stray quotes, a leading `[` or `*`, tabs, a slipped indent or a missing space after the colon change how a line is parsed. It is a warning where the host repairs the line.",
  fixable: true,
  judges: "file",
  check(subject) {
    return irregularKeys(subject, "invalid-value").map((found) =>
      irregularProblem(subject, found, {
        fault: `The ${found.key} line is not valid YAML for the text that it holds.`,
        harmless: "Strict parsers misread it, or give up on the file.",
        remedy: /^["']/.test(subject.file.text.charAt(found.span.start))
          ? "Put the whole value in double quotes, with a backslash before each quote or backslash inside."
          : `Start the line with “${found.key}: ”, indent with spaces, and put text in double quotes.`,
        fixTitle: "Rewrite it as valid YAML",
      }),
    );
  },
};
