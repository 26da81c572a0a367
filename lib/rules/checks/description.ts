import type { Rule } from "@/lib/rules/rule";
import { plural } from "@/lib/text/plural";

const MIN_LENGTH = 10;

export const description: Rule = {
  id: "description",
  severity: "error",
  title: "The description is one line of at least 10 characters",
  why: "Legion requires this of every agent. A block scalar passes when it folds to one line.",
  fixable: true,
  judges: "agent",
  check({ agent }) {
    const text = agent.description.trim();
    const length = [...text].length;
    if (length < MIN_LENGTH) {
      return [
        {
          field: "description",
          message: `The description has ${plural(length, "character")}, and Legion needs at least ${MIN_LENGTH}.`,
          remedy: "Say in one line what the agent does and when to use it.",
        },
      ];
    }
    const lines = text.split(/\r\n?|\n/);
    if (lines.length === 1) return [];
    const joined = lines.flatMap((line) => line.trim() || []).join(" ");
    return [
      {
        field: "description",
        message: `The description has ${plural(lines.length, "line")}, and Legion allows one.`,
        remedy: "Join the lines, or move the detail into the prompt.",
        fix: {
          title: "Join the lines",
          safe: false,
          kind: "field",
          change: { description: joined },
        },
      },
    ];
  },
};
