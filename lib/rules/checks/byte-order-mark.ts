import { hostName, hostViewIf, isSameView } from "@/lib/rules/host-reading";
import type { Rule } from "@/lib/rules/rule";

export const byteOrderMark: Rule = {
  id: "byte-order-mark",
  severity: "warning",
  title: "The file has no byte-order mark",
  why: "The mark hides the opening `---` from older versions of Claude Code and from many tools. It is an error for a host that refuses it today, as Gemini CLI does.",
  fixable: true,
  judges: "file",
  check(subject) {
    if (subject.file.encoding !== "utf-8-bom") return [];
    const isHarmless = isSameView(subject.host, hostViewIf(subject, { encoding: "utf-8" }));
    return [
      {
        field: null,
        severity: isHarmless ? "warning" : "error",
        message: isHarmless
          ? "The file starts with a byte-order mark (BOM), for which older hosts drop the agent."
          : `The file starts with a byte-order mark (BOM), so ${hostName(subject)} does not read its frontmatter.`,
        remedy: "Save it as UTF-8 without a BOM.",
        fix: { title: "Remove the mark", safe: true, kind: "encoding", encoding: "utf-8" },
      },
    ];
  },
};
