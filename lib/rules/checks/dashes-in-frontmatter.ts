import { replaceText } from "@/lib/rules/fixes";
import { describeAccess } from "@/lib/rules/grants";
import { isReadByClaude } from "@/lib/rules/host-reading";
import { irregularKeys, irregularProblem } from "@/lib/rules/irregular-keys";
import { lineAround } from "@/lib/rules/locate";
import type { Problem, Rule, Subject } from "@/lib/rules/rule";
import type { Span } from "@/lib/text/span";

const FAULT = "There are three dashes inside the frontmatter.";
const HARMLESS = "Claude Code and other simple readers would end the frontmatter here.";

export const dashesInFrontmatter: Rule = {
  id: "dashes-in-frontmatter",
  severity: "error",
  title: "There is no --- inside the frontmatter",
  why: "Claude Code ends the frontmatter at the first `---`, even in quotes or a comment. If `tools` comes later, the agent gets every tool. The fix escapes one dash, which keeps the text. It is a warning for a host that reads on.",
  fixable: true,
  judges: "file",
  check(subject) {
    const inValues = irregularKeys(subject, "dashes-in-frontmatter").map((found) =>
      irregularProblem(
        subject,
        { ...found, harm: harmToClaude(subject) ?? found.harm },
        {
          fault: FAULT,
          harmless: HARMLESS,
          remedy: "Use a single dash (—), or escape one of the three inside double quotes.",
          fixTitle: "Escape the dashes",
        },
      ),
    );
    const elsewhere = subject.reading.irregularities
      .filter(({ kind, key }) => kind === "dashes-in-frontmatter" && key === null)
      .map(({ span }) => outsideValues(subject, span));
    return [...elsewhere, ...inValues];
  },
};

function harmToClaude(subject: Subject): string | null {
  if (!isReadByClaude(subject) || !subject.host) return null;
  return `Claude Code stops reading it there, and ${describeAccess(subject.host)}.`;
}

function outsideValues(subject: Subject, span: Span): Problem {
  const { text } = subject.file;
  const harm = harmToClaude(subject);
  const line = lineAround(text, span.start);
  const isComment = /(?:^|\s)#/.test(text.slice(line.start, span.start));
  const rest = { start: span.start, end: line.end };
  const shortened = text.slice(rest.start, rest.end).replace(/-{3,}/g, "--");
  return {
    field: null,
    span,
    severity: harm ? "error" : "warning",
    message: `${FAULT} ${harm ?? HARMLESS}`,
    remedy: "Use two dashes at most.",
    fix: isComment ? replaceText("Shorten the dashes", rest, shortened, true) : null,
  };
}
