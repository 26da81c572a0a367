import { openingOf } from "@/lib/text/clip";
import type { Claim } from "./cover-parts";
import type { Recruit } from "./recommendation";
import { tagsIn } from "./with-tags";

const WORDS_SHOWN = 4;
const LONGEST_QUOTE = 80;

export function explainPick({ candidate, parts }: Claim, agent: Recruit, task: string): string {
  const { words, nearest } = candidate.why;
  const tags = tagsIn(task, agent.tags);
  const own = parts.filter((part) => part !== task);
  const sentences = [
    own.length > 0 && `For ${own.map(quoted).join(" and ")}.`,
    words.length > 0 && `It claims ${words.slice(0, WORDS_SHOWN).map(quoted).join(", ")}.`,
    words.length === 0 && nearest && `It is near in meaning, with ${quoted(nearest)}.`,
    words.length === 0 && !nearest && "Its description is near in meaning.",
    tags.length > 0 && `It is tagged ${tags.map((tag) => `\`${tag}\``).join(", ")}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

export function quoted(text: string): string {
  return `“${openingOf(text, LONGEST_QUOTE)}”`;
}
