import { irregularKeys, irregularProblem } from "@/lib/rules/irregular-keys";
import type { Rule } from "@/lib/rules/rule";

export const unindentedContinuation: Rule = {
  id: "unindented-continuation",
  severity: "error",
  title: "A value of several lines is indented",
  why: "In YAML a line at the margin starts a new key. Examples pasted under a description make the host skip the file, or keep the first line only.",
  fixable: true,
  judges: "file",
  check(subject) {
    return irregularKeys(subject, "unindented-continuation").map((found) =>
      irregularProblem(subject, found, {
        fault: `The ${found.key} carries on here without an indent.`,
        harmless: "Strict parsers take these lines for keys, or give up.",
        remedy: `Write “${found.key}: |-” and indent every line of the text below it.`,
        fixTitle: "Make it a block scalar",
      }),
    );
  },
};
