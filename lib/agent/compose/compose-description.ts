import type { Answers } from "@/lib/agent/answers";
import { asSentence, entriesOf, entryOf, oneLine, withoutStop } from "./sentences";

function clause(label: string, items: readonly string[], separator: string): string {
  return items.length > 0 ? `${label}: ${items.join(separator)}.` : "";
}

/** One line: the summary, then the routing clauses, whose labels are the same in any language. */
export function composeDescription(answers: Answers): string {
  const triggers = entriesOf(answers.triggers).map(withoutStop);
  const exclusions = answers.exclusions.flatMap((exclusion) => {
    const topic = withoutStop(entryOf(exclusion.topic));
    const owner = oneLine(exclusion.owner);
    if (topic === "") return [];
    return owner ? `${topic} (${owner})` : topic;
  });
  const description = [
    asSentence(oneLine(answers.summary) || oneLine(answers.job)),
    clause("TRIGGER for", triggers, triggers.some((topic) => topic.includes(",")) ? "; " : ", "),
    clause("DO NOT TRIGGER for", exclusions, "; "),
  ];
  // Claude Code ends the frontmatter at three dashes, even in the middle of a line.
  return description.filter(Boolean).join(" ").replace(/-{3,}/g, "—");
}
