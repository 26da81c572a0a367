import { COMMON_TOOLS } from "@/lib/agent/tools";
import { parseDescription } from "@/lib/routing/description";
import { keyOf } from "@/lib/routing/passage";
import { grants } from "@/lib/rules/grants";
import { code, quote } from "@/lib/rules/wording";
import type { Commission } from "./commission";
import { holdsRule } from "./hard-rules";
import { headingsOf } from "./sections";

/** These are ordinary words too, and name a tool only as code or with "tool" after them. */
const PLAIN_WORDS = new Set(["Read", "Write", "Edit", "Skill", "Agent"]);
const MCP_TOOL = /\bmcp__[\w-]+/g;

/** What a text has lost or changed that it had to keep, or null if it has kept it all. */
export function findLoss(commission: Commission, text: string): string | null {
  if (commission.field === "description") return lostClause(commission, text);
  const rule = commission.hardRules.find((one) => !holdsRule(text, one));
  const name = commission.names.find((one) => !text.includes(one));
  return (
    lostHeading(commission, text) ??
    (rule ? `The model dropped or reworded the hard rule ${quote(rule)}.` : null) ??
    (name ? `The model dropped the field ${code(name)}.` : null) ??
    changedTool(commission, text)
  );
}

function lostHeading({ original, headings, task }: Commission, text: string): string | null {
  const [before, after] = [headingsOf(original), headingsOf(text)];
  if (headings === "free") return null;
  if (headings === "outline") {
    return after.length < before.length ? "The model dropped some of the headings." : null;
  }
  // A heading that the author's instruction or the finding is about may go.
  const exempt = keyOf(task.instruction + (task.kind === "mend" ? task.line : ""));
  const lost = before.find(
    ({ title, level }) =>
      !after.some((other) => other.level === level && other.title === title) &&
      !exempt.includes(keyOf(title)),
  );
  return lost ? `The model dropped or changed the heading ${quote(lost.title)}.` : null;
}

function changedTool({ original, agent, task }: Commission, text: string): string | null {
  const asked = task.instruction + (task.kind === "mend" ? task.message : "");
  const known = toolsIn(agent.prompt);
  const gained = toolsIn(text).find(
    (tool) =>
      !known.includes(tool) &&
      !asked.includes(tool) &&
      // To inherit every tool is not to have one that the model made up.
      !(grants(agent.tools, tool) && (agent.tools.allow !== null || !tool.startsWith("mcp__"))),
  );
  if (gained)
    return `The model brought in the tool ${code(gained)}, which the agent does not have.`;
  const lost = toolsIn(original).find((tool) => !text.includes(tool) && !asked.includes(tool));
  return lost ? `The model dropped the tool ${code(lost)}.` : null;
}

function toolsIn(text: string): string[] {
  const common = COMMON_TOOLS.map(({ name }) => name).filter((name) =>
    new RegExp(PLAIN_WORDS.has(name) ? `\`${name}\`|\\b${name} tool\\b` : `\\b${name}\\b`).test(
      text,
    ),
  );
  return [...common, ...(text.match(MCP_TOOL) ?? [])];
}

function lostClause({ original, task }: Commission, text: string): string | null {
  const [before, after] = [parseDescription(original), parseDescription(text)];
  const exempt = keyOf(task.instruction + (task.kind === "mend" ? task.message : ""));
  const isMissing = (phrase: string, among: readonly string[]): boolean =>
    !exempt.includes(keyOf(phrase)) && !among.some((other) => keyOf(other).includes(keyOf(phrase)));
  const exclusion = before.exclusions.find(({ topic, owner }) => {
    const forOwner = after.exclusions.filter((other) => owner === null || other.owner === owner);
    return isMissing(
      topic,
      forOwner.map((other) => other.topic),
    );
  });
  if (exclusion) return `The model dropped ${quote(exclusion.topic)} from what it is not for.`;
  // To shorten a description, something has to go. What it leaves to its neighbours never may.
  if (task.kind === "mend" && /length|budget/.test(task.rule)) return null;
  const trigger = before.triggers.find((phrase) => isMissing(phrase, after.triggers));
  if (trigger) return `The model dropped ${quote(trigger)} from the TRIGGER clause.`;
  const example = before.examples.find((said) => isMissing(said, after.examples));
  return example ? `The model dropped the example ${quote(example)}.` : null;
}
