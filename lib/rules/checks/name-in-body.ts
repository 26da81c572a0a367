import type { Rule } from "@/lib/rules/rule";
import { quote } from "@/lib/rules/wording";

export const nameInBody: Rule = {
  id: "name-in-body",
  severity: "error",
  title: "The name appears in the body",
  why: "Legion requires it. The model gets the body without the frontmatter, so only the body can tell the agent who it is.",
  fixable: false,
  judges: "agent",
  check({ agent }) {
    if (agent.prompt.includes(agent.name)) return [];
    return [
      {
        field: "prompt",
        message: `The body never mentions the name ${quote(agent.name)}, and Legion needs it there.`,
        remedy:
          "Write the name, exactly as in the frontmatter, where the body says who the agent is.",
      },
    ];
  },
};
