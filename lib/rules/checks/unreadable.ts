import { fieldAt } from "@/lib/rules/locate";
import type { Rule } from "@/lib/rules/rule";

export const unreadable: Rule = {
  id: "unreadable",
  severity: "error",
  title: "The file is a readable definition",
  why: "Without frontmatter, or with YAML or TOML that cannot be read even leniently, there is no agent to load. Rules about the agent wait until this is mended.",
  fixable: false,
  judges: "text",
  check(subject) {
    const { failure } = subject.reading;
    return failure ? [{ ...failure, field: fieldAt(subject, failure.span.start) }] : [];
  },
};
