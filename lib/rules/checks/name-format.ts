import { renameTo } from "@/lib/rules/fixes";
import type { Rule } from "@/lib/rules/rule";
import { quote } from "@/lib/rules/wording";
import { slugify } from "@/lib/text/slugify";

const LEGION_NAME = /^[a-z][a-z0-9-]+$/;

export const nameFormat: Rule = {
  id: "name-format",
  severity: "error",
  title: "The name is a Legion id",
  why: "Legion uses the name as the file's stem and as the id in its catalog, so it must match `^[a-z][a-z0-9-]+$`.",
  fixable: true,
  judges: "agent",
  check({ agent: { name } }) {
    if (LEGION_NAME.test(name)) return [];
    const slug = slugify(name);
    return [
      {
        field: "name",
        message: name ? `Legion does not accept the name ${quote(name)}.` : "Legion needs a name.",
        remedy: "Use two or more lower-case letters, digits and hyphens, starting with a letter.",
        fix: LEGION_NAME.test(slug) ? renameTo(slug) : null,
      },
    ];
  },
};
