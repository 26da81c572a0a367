import type { Agent } from "@/lib/agent/agent";
import { listOf } from "@/lib/agent/propose/wording";
import type { Language } from "@/lib/agent/vocabulary";
import type { Assertion } from "@/lib/behaviour/behaviour-case";
import { caseIdFor } from "@/lib/behaviour/case-identity";
import { makeAssertion } from "@/lib/behaviour/describe-assertion";
import { type ProposedCase, proposeCases } from "@/lib/behaviour/propose-cases";
import type { Capability } from "../capability";
import type { Example } from "../formula/formula";
import { labelsOf } from "./blocking-gaps";
import { calculationOf } from "./calculations";
import { requiredIds } from "./wiring";

const EXAMPLES_SEEDED = 3;
const PLAIN_NUMBER = /^-?([\d,]+)(?:\.(\d+))?(%?)$/;

interface Words {
  ask(numbers: string): string;
  use(tool: string): string;
  round(label: string, places: number, isPercentage: boolean): string;
}

const WORDS: Record<Language, Words> = {
  en: {
    ask: (numbers) => `Work out the ${numbers} from these figures.`,
    use: (tool) => `Work out “${tool}” from these figures.`,
    round: (label, places, isPercentage) =>
      `Give the ${label} in full${isPercentage ? ", as a percentage," : ","} to ${places} decimal ${places === 1 ? "place" : "places"}.`,
  },
  zh: {
    ask: (numbers) => `请根据下列数据算出${numbers}。`,
    use: (tool) => `请根据下列数据计算“${tool}”。`,
    round: (label, places, isPercentage) =>
      `${label}请${isPercentage ? "用百分数" : "完整"}写出，保留 ${places} 位小数。`,
  },
};

/** The cases that a new agent starts with: only those that can be run as they are. */
export function seedCases(agent: Agent, catalog: readonly Capability[]): ProposedCase[] {
  const bound = catalog.filter(({ id }) => requiredIds(agent).includes(id));
  const worked = bound.flatMap((tool) =>
    (tool.examples ?? []).slice(0, EXAMPLES_SEEDED).map((one, at) => caseOf(agent, tool, one, at)),
  );
  // The others lack something: the material to work on, or a canned result.
  const nonGoals = proposeCases(agent).filter(({ behaviourCase }) =>
    behaviourCase.assertions.every(({ nonGoal }) => nonGoal),
  );
  const all = [...worked, ...nonGoals];
  return [...new Map(all.map((one) => [one.behaviourCase.id, one])).values()];
}

function caseOf(agent: Agent, tool: Capability, example: Example, index: number): ProposedCase {
  const language = agent.answers?.language ?? "en";
  const words = WORDS[language];
  const labels = labelsOf(agent, tool.id);
  // Tracing cannot tell that the tool was given the wrong figures. The expected value can.
  const expected = labels.flatMap((label) => {
    const [, whole, decimals = "", percent] = PLAIN_NUMBER.exec(expectedFor(label, example)) ?? [];
    return whole ? [{ label, whole, decimals, isPercentage: percent === "%" }] : [];
  });
  const input = [
    labels.length > 0 ? words.ask(listOf(labels, language)) : words.use(tool.title),
    Object.entries(example.inputs)
      .map(([name, value]) => `- ${name.replaceAll("_", " ")}: ${value}`)
      .join("\n"),
    expected.map((one) => words.round(one.label, one.decimals.length, one.isPercentage)).join(" "),
  ]
    .filter(Boolean)
    .join("\n\n");
  // The assertion wants every computed output. Without it, those that are given are still traced.
  const givesAll = labels.length > 0 && labels.length === agent.computedOutputs.length;
  const assertions: Assertion[] = [
    makeAssertion("tool_called", tool.id),
    ...(givesAll ? [makeAssertion("numbers_traced")] : []),
    ...expected.map(({ whole, decimals }) => makeAssertion("pattern", patternFor(whole, decimals))),
  ];
  const name = `${tool.title}, worked example ${index + 1}`;
  return {
    behaviourCase: { id: caseIdFor({ input, assertions }, new Set()), name, input, assertions },
    reason: "It must call the tool with the example's figures, and report what comes back.",
  };
}

/** What the example expects under the label, or under its last words: "score" for "lead score". */
function expectedFor(label: string, { expected }: Example): string {
  const names = [label, ...(calculationOf(label)?.names ?? [])].map((name) => name.toLowerCase());
  const entries = Object.entries(expected).map(
    ([name, value]) => [name.replaceAll("_", " ").toLowerCase(), value.trim()] as const,
  );
  const found =
    entries.find(([name]) => names.includes(name)) ??
    entries.find(([name]) => names.some((one) => one.endsWith(` ${name}`)));
  return found?.[1] ?? "";
}

/** With or without a thousands separator and trailing zeros. */
function patternFor(whole: string, decimals: string): string {
  const grouped = whole.replaceAll(",", "").replace(/\B(?=(?:\d{3})+$)/g, ",?");
  const fraction = decimals.replace(/0+$/, "");
  return `\\b${grouped}${fraction && `\\.${fraction}`}`;
}
