import { irregularKeys, irregularProblem } from "@/lib/rules/irregular-keys";
import { entryNamed } from "@/lib/rules/locate";
import type { Problem, Rule, Subject } from "@/lib/rules/rule";
import { quoteEnd } from "@/lib/rules/wording";

export const unquotedHash: Rule = {
  id: "unquoted-hash",
  severity: "error",
  title: "A value that holds a # is quoted",
  why: "After a space, `#` starts a YAML comment, so `Fixes issue #12 fast` is read as `Fixes issue`. It is a warning where the host's routing and tools do not suffer, and where a comment may have been meant.",
  fixable: true,
  judges: "file",
  check(subject) {
    const certain = irregularKeys(subject, "unquoted-hash").map((found) =>
      irregularProblem(subject, found, {
        fault: `This # starts a YAML comment, which cuts the ${found.key} short.`,
        harmless: "A strict parser drops the rest of the line.",
        remedy: "Put the whole value in double quotes.",
        fixTitle: `Quote the ${found.key}`,
      }),
    );
    return certain.length > 0 ? certain : doubtfulComment(subject);
  },
};

/** A `# ` in the middle of a sentence may be a comment or more of it. Only the author knows. */
function doubtfulComment(subject: Subject): Problem[] {
  const { file, format, agent } = subject;
  const value = entryNamed(subject, "description")?.valueSpan;
  if (!value || format.syntax === "toml") return [];
  const gap = /^[ \t]+(?=#)/.exec(file.text.slice(value.end))?.[0];
  if (!gap || /[.!?。！？"']/.test(file.text.charAt(value.end - 1))) return [];
  const start = value.end + gap.length;
  return [
    {
      field: "description",
      span: { start, end: start + 1 },
      severity: "warning",
      message: `This # starts a YAML comment, so the description is only ${quoteEnd(agent.description)}.`,
      remedy: "Put the description in double quotes, with or without the rest of the line.",
    },
  ];
}
