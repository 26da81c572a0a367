import { replaceText } from "@/lib/rules/fixes";
import { describeMisreading, hostViewIf, isSameView } from "@/lib/rules/host-reading";
import type { Rule } from "@/lib/rules/rule";

const LONE_RETURN = /\r(?!\n)/g;

export const lineEnds: Rule = {
  id: "line-ends",
  severity: "error",
  title: "Lines end in LF or CRLF",
  why: "Hosts do not take a carriage return alone for the end of a line. It is reported only where it changes what the host reads.",
  fixable: true,
  judges: "file",
  check(subject) {
    const { text } = subject.file;
    const start = text.search(LONE_RETURN);
    if (start < 0) return [];
    const mended = text.replace(LONE_RETURN, text.includes("\r\n") ? "\r\n" : "\n");
    const meant = hostViewIf(subject, { text: mended });
    if (isSameView(subject.host, meant)) return [];
    return [
      {
        field: null,
        span: { start, end: start + 1 },
        message: `This line ends in a carriage return alone. ${describeMisreading(subject, meant)}`,
        remedy: "Save the file with LF or CRLF line ends.",
        fix: replaceText("Mend the line ends", { start: 0, end: text.length }, mended, true),
      },
    ];
  },
};
