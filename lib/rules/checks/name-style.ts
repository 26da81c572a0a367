import { renameTo } from "@/lib/rules/fixes";
import type { Rule } from "@/lib/rules/rule";
import { quote } from "@/lib/rules/wording";
import { slugify } from "@/lib/text/slugify";

/** Names in scripts without capitals pass: they are their authors' own words. */
const AWKWARD = /[\p{Lu}\s]/u;

export const nameStyle: Rule = {
  id: "name-style",
  severity: "info",
  title: "The name has no capitals or spaces",
  why: "Such a name loads, but must be quoted on a command line, and changes when the agent is exported to a stricter host.",
  fixable: true,
  judges: "agent",
  yieldsTo: ["name-format", "name-refused", "skill-name", "name-built-in", "placeholder"],
  check({ agent: { name } }) {
    if (!AWKWARD.test(name)) return [];
    return [
      {
        field: "name",
        message: `The name ${quote(name)} has capitals or spaces, which stricter hosts refuse.`,
        remedy: "Use lower-case words joined by hyphens.",
        fix: renameTo(slugify(name)),
      },
    ];
  },
};
