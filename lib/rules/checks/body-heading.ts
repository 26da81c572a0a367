import { splitProse } from "@/lib/rules/prose";
import type { Rule } from "@/lib/rules/rule";

const HEADING = /^ {0,3}#{1,2}[ \t]+\S/;

export const bodyHeading: Rule = {
  id: "body-heading",
  severity: "error",
  title: "The body has a heading",
  why: "Legion requires a `#` or `##` heading. One inside a code fence does not count.",
  fixable: false,
  judges: "agent",
  check({ agent }) {
    if (splitProse(agent.prompt).lines.some((line) => HEADING.test(line.text))) return [];
    return [
      {
        field: "prompt",
        message: "The body has no # or ## heading outside code fences, and Legion needs one.",
        remedy: "Open it with “# <Display Name> Agent Personality”.",
      },
    ];
  },
};
