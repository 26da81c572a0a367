import { irregularKeys, irregularProblem } from "@/lib/rules/irregular-keys";
import type { Rule } from "@/lib/rules/rule";

export const unquotedHash: Rule = {
  id: "unquoted-hash",
  severity: "error",
  title: "A value that holds a # is quoted",
  why: "After a space, `#` starts a YAML comment, so `Fixes issue #12 fast` is read as `Fixes issue`. It is a warning where the host's routing and tools do not suffer.",
  fixable: true,
  judges: "file",
  check(subject) {
    return irregularKeys(subject, "unquoted-hash").map((found) =>
      irregularProblem(subject, found, {
        fault: `This # starts a YAML comment, which cuts the ${found.key} short.`,
        harmless: "A strict parser drops the rest of the line.",
        remedy: "Put the whole value in double quotes.",
        fixTitle: `Quote the ${found.key}`,
      }),
    );
  },
};
