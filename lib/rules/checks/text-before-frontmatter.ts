import type { Fix } from "@/lib/rules/finding";
import { replaceText } from "@/lib/rules/fixes";
import { describeMisreading } from "@/lib/rules/host-reading";
import type { Rule } from "@/lib/rules/rule";
import type { Span } from "@/lib/text/span";

const OPENING_LINE = /^---[^\r\n]*(\r\n|\r|\n)/;

export const textBeforeFrontmatter: Rule = {
  id: "text-before-frontmatter",
  severity: "error",
  title: "The frontmatter starts on the first line",
  why: "Hosts look for `---` at the very start. After one blank line or a comment they skip the file, or load it with no settings.",
  fixable: true,
  judges: "file",
  check(subject) {
    const { file, reading, host } = subject;
    const found = reading.irregularities.find(({ kind }) => kind === "text-before-frontmatter");
    if (!found) return [];
    const what = file.text.slice(0, found.span.end).includes("<!--") ? "A comment" : "Blank space";
    const effect = host ? describeMisreading(subject, null) : "Other tools will not find it.";
    return [
      {
        field: null,
        span: found.span,
        message: `${what} stands before the frontmatter. ${effect}`,
        remedy: "Make --- the very first line.",
        fix: moveToTop(file.text, found.span),
      },
    ];
  },
};

/** A comment moves inside as a YAML comment. In the body it would become part of the prompt. */
function moveToTop(text: string, before: Span): Fix {
  const [opening = "", lineBreak = ""] = OPENING_LINE.exec(text.slice(before.end)) ?? [];
  const comments = (text.slice(0, before.end).match(/[^\s\u200b\u2060][^\r\n]*/g) ?? []).map(
    (line) => `# ${line.replace(/-{3,}/g, "--")}${lineBreak}`,
  );
  const span = { start: 0, end: before.end + opening.length };
  return replaceText("Start with the frontmatter", span, opening + comments.join(""), true);
}
