import type { Agent } from "@/lib/agent/agent";
import { isRecord } from "@/lib/formats/json";
import type { Span } from "@/lib/text/span";
import { hardRulesOf, holdsRule } from "./hard-rules";
import { isOtherLanguage } from "./language";
import { sectionsOf } from "./sections";
import { agentIn, memberIn, ownWordsIn, type Subject } from "./subject";
import type { TextField, TextTask } from "./task";

/** What the model is to replace, and what its text is held to. */
export interface Commission {
  task: TextTask;
  agent: Agent;
  field: TextField;
  span: Span;
  original: string;
  /** A sample of the language to write in. */
  voice: string;
  /** An outline's headings may be translated. */
  headings: "words" | "outline" | "free";
  hardRules: string[];
  /** The fields of a member's contract that the text names. */
  names: string[];
}

/** Findings that are mended by changing the prompt's outline. */
const RESHAPING = /^(?:body-|unclosed-fence|copilot-prompt-length|prompt-empty)/;
/** Beyond this, writing all of a prompt again for one line is slow, and may be cut short. */
const LONGEST_MENDED_WHOLE = 3_000;

/** Null if the task names a section that the prompt does not have. */
export function commissionFor(subject: Subject, task: TextTask): Commission | null {
  const agent = agentIn(subject);
  const field =
    task.kind === "sharpen" ? "description" : task.kind === "mend" ? task.field : "prompt";
  const span = spanFor(task, agent[field]);
  if (!span) return null;
  const original = agent[field].slice(span.start, span.end);
  const ownWords = task.kind === "draft" ? ownWordsIn(subject) : "";
  const isReshaped = task.kind === "mend" && RESHAPING.test(task.rule);
  const isTranslated = ownWords !== "" && isOtherLanguage(ownWords, original);
  // The one rule that a finding is on cannot stay as it is.
  const faulty = task.kind === "mend" ? task.line : "";
  const member = memberIn(subject);
  const contract = [member?.inputSchema, member?.outputSchema].flatMap((schema) =>
    isRecord(schema?.properties) ? Object.keys(schema.properties) : [],
  );
  return {
    task,
    agent,
    field,
    span,
    original,
    voice: ownWords || original || agent.description || agent.prompt,
    headings: isReshaped ? "free" : isTranslated ? "outline" : "words",
    hardRules: hardRulesOf(subject).filter(
      (rule) => holdsRule(original, rule) && !holdsRule(faulty, rule),
    ),
    names: [...new Set(contract)].filter((name) => original.includes(`\`${name}\``)),
  };
}

function spanFor(task: TextTask, text: string): Span | undefined {
  const whole = { start: 0, end: text.length };
  if (task.kind === "rewrite" && task.section !== null) return sectionsOf(text)[task.section];
  if (task.kind !== "mend" || text.length <= LONGEST_MENDED_WHOLE) return whole;
  const at = task.line && !RESHAPING.test(task.rule) ? text.indexOf(task.line) : -1;
  return sectionsOf(text).findLast(({ start, end }) => start <= at && at < end) ?? whole;
}
