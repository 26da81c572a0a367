import type { AnswerField, Answers } from "@/lib/agent/answers";
import { plural } from "@/lib/text/plural";
import { composeDescription } from "./compose-description";
import { composePrompt } from "./compose-prompt";
import { entriesOf, oneLine } from "./sentences";
import { thinAnswers } from "./thin-answers";
import { computingTools } from "./tool-access";

export interface MissingAnswer {
  field: AnswerField;
  ask: string;
  /** False for advice: the agent is valid without it. */
  required: boolean;
}

const LEGION_MIN_LINES = 80;
const LEGION_MIN_DESCRIPTION = 10;
const LEGION_NAME = /^[a-z][a-z0-9-]+$/;
const GUILD_MAX_DESCRIPTION = 1024;
const GUILD_MIN_PROMPTS = 3;

function requiredIf(isMissing: boolean, field: AnswerField, ask: string): MissingAnswer[] {
  return isMissing ? [{ field, ask, required: true }] : [];
}

function essentials(answers: Answers): MissingAnswer[] {
  const capabilities = entriesOf(answers.capabilities.flatMap((c) => [c.title, c.detail]));
  return [
    ...requiredIf(
      !answers.job.trim(),
      "job",
      "What is this agent's one job? Say it in a sentence.",
    ),
    ...requiredIf(
      !answers.name.trim(),
      "name",
      "What is it called? Use lower-case words and hyphens.",
    ),
    ...requiredIf(
      capabilities.length === 0,
      "capabilities",
      "What does it do? Give three to five capabilities, each with a sentence or two on how.",
    ),
    ...requiredIf(
      !answers.summary.trim(),
      "summary",
      "When should the host pick this agent? Sum it up in a sentence or two.",
    ),
  ];
}

function forLegion(answers: Answers): MissingAnswer[] {
  const name = oneLine(answers.name);
  return [
    ...requiredIf(
      name !== "" && !LEGION_NAME.test(name),
      "name",
      `Legion cannot use “${name}”. Which name would do, in lower-case letters, digits and hyphens, starting with a letter?`,
    ),
    ...requiredIf(
      answers.summary.trim() !== "" && composeDescription(answers).length < LEGION_MIN_DESCRIPTION,
      "summary",
      `Legion needs a description of at least ${LEGION_MIN_DESCRIPTION} characters. What does it do, and for what?`,
    ),
  ];
}

function forGuild(answers: Answers): MissingAnswer[] {
  const excess = composeDescription(answers).length - GUILD_MAX_DESCRIPTION;
  const prompts = entriesOf(answers.shouldGet).length;
  return [
    ...requiredIf(
      excess > 0,
      "summary",
      `With its clauses, the description is ${plural(excess, "character")} over Guild's limit of 1,024. What can go?`,
    ),
    ...requiredIf(
      entriesOf(answers.triggers).length === 0,
      "triggers",
      "Which topics should bring work to it? Guild needs them for the TRIGGER clause.",
    ),
    ...requiredIf(
      !answers.exclusions.some(({ topic }) => topic.trim()),
      "exclusions",
      "Which nearby topic is someone else's, and whose? Guild needs one for the DO NOT TRIGGER clause.",
    ),
    ...requiredIf(
      prompts < GUILD_MIN_PROMPTS,
      "shouldGet",
      `What would someone type to get this agent? Guild needs ${plural(GUILD_MIN_PROMPTS - prompts, "more typical prompt")}.`,
    ),
    ...requiredIf(
      !answers.outputs.some(({ example }) => example.trim()),
      "outputs",
      "What does a good result look like? Guild needs at least one example output.",
    ),
    ...requiredIf(
      entriesOf(answers.upstream).length === 0,
      "upstream",
      "Which agents hand work to it? Guild needs an answer; write “none” if only people do.",
    ),
    ...requiredIf(
      entriesOf(answers.downstream).length === 0,
      "downstream",
      "Which agents take its results? Guild needs an answer; write “none” if only people do.",
    ),
  ];
}

function forComputedOutputs({ outputs, tools, computedOutputs }: Answers): MissingAnswer[] {
  const computed = outputs.find((output) => output.computed);
  if (!computed || computedOutputs.length > 0 || computingTools(tools).length > 0) return [];
  const subject = computed.title.trim() ? `“${oneLine(computed.title)}”` : "An output";
  const ask = `${subject} holds computed numbers, and a model never does the arithmetic. Which tool works them out: Bash, a skill or an MCP tool?`;
  return [{ field: "tools", ask, required: false }];
}

/** The thinnest answer is the one required for Legion's length; once given, the next one is. */
function withLegionLength(answers: Answers, thin: readonly MissingAnswer[]): MissingAnswer[] {
  const prompt = composePrompt(answers);
  const short = LEGION_MIN_LINES - (prompt === "" ? 0 : prompt.split("\n").length);
  if (short <= 0) return [...thin];
  const [first, ...rest] = thin;
  const ask = first?.ask ?? "What else does it hand over? Add an output, or a fuller example.";
  const shortfall = `The prompt is ${plural(short, "line")} short of the ${LEGION_MIN_LINES} that Legion needs.`;
  return [
    { field: first?.field ?? "outputs", ask: `${shortfall} ${ask}`, required: true },
    ...rest,
  ];
}

/** What to ask next: the required answers first, and one question a field. */
export function missingAnswers(answers: Answers): MissingAnswer[] {
  const isLegion = answers.targets.includes("legion");
  const required = [
    ...essentials(answers),
    ...(isLegion ? forLegion(answers) : []),
    ...(answers.targets.includes("guild") ? forGuild(answers) : []),
  ];
  const thin = thinAnswers(answers)
    .filter(({ field }) => !required.some((other) => other.field === field))
    .map((question) => ({ ...question, required: false }));
  return [
    ...required,
    ...(isLegion ? withLegionLength(answers, thin) : thin),
    ...forComputedOutputs(answers),
  ];
}
