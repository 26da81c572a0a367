import { renameTo } from "@/lib/rules/fixes";
import { hostName } from "@/lib/rules/host-reading";
import type { Rule } from "@/lib/rules/rule";
import { quote } from "@/lib/rules/wording";
import { slugify } from "@/lib/text/slugify";

const CLAUDE = {
  pattern: /^(?!-)[^:：]{1,256}$/,
  demand: "no colon, no leading hyphen and at most 256 characters",
};
const GEMINI = {
  pattern: /^[a-z0-9_-]+$/,
  demand: "only lower-case letters, digits, hyphens and underscores",
};

export const nameRefused: Rule = {
  id: "name-refused",
  severity: "error",
  title: "The host accepts the name",
  why: `Claude Code wants ${CLAUDE.demand}. Gemini CLI wants ${GEMINI.demand}.`,
  fixable: true,
  judges: "file",
  yieldsTo: ["name-format"],
  check(subject) {
    const { name } = subject.agent;
    const { pattern, demand } = subject.format.id === "gemini" ? GEMINI : CLAUDE;
    if (name === "" || pattern.test(name) || subject.host?.loads) return [];
    return [
      {
        field: "name",
        message: `${hostName(subject)} does not load an agent named ${quote(name)}.`,
        remedy: `Choose a name with ${demand}.`,
        fix: renameTo(slugify(name)),
      },
    ];
  },
};
