import fs from "node:fs";
import path from "node:path";
import { z } from "zod";
import { readContent } from "@/lib/formats/agent-content";
import { discover } from "@/lib/formats/discover";
import { fileNameOf } from "@/lib/formats/paths";
import type { RosterAgent } from "@/lib/routing/router";
import { corpusFiles } from "@/test/corpus";
import written from "./prompts.json";

export interface Case {
  prompt: string;
  expected: string;
}

export interface RoutingSet {
  name: string;
  roster: RosterAgent[];
  cases: Case[];
  /** Prompts from a set of another trade, taken to fit none of these agents. */
  foreign: string[];
  /** Top-1, in per cent. */
  aims?: { lexical: number; embedding: number };
}

const rosterSchema = z.array(z.object({ name: z.string(), description: z.string() }));
const caseSchema = z.object({ prompt: z.string(), expected: z.string().nullable() });
const examplesSchema = z.record(z.string(), z.array(z.string()));
const WRITTEN = examplesSchema.parse(written.agents);

/** Chit-chat and everyday questions. */
export const CHAT = written.nobody;

/** The router was tuned on the first, third and so on. These are the rest. */
export function heldOut<T>(items: readonly T[]): T[] {
  return items.filter((_, at) => at % 2 === 1);
}

export function readSets(corpus: string): RoutingSet[] {
  const read = (file: string): string =>
    fs.readFileSync(path.join(corpus, "routing", file), "utf8");
  const rosterIn = (set: string): RosterAgent[] =>
    rosterSchema
      .parse(JSON.parse(read(`${set}/roster.json`)))
      .map((agent) => ({ ...agent, examples: [], counterExamples: [] }));
  const casesIn = (set: string): Case[] =>
    read(`${set}/cases.jsonl`)
      .trim()
      .split("\n")
      .map((line) => caseSchema.parse(JSON.parse(line)))
      .flatMap(({ prompt, expected }) => (expected === null ? [] : { prompt, expected }));

  const [tools, toolCases] = [rosterIn("toole"), casesIn("toole")];
  const examples = examplesSchema.parse(JSON.parse(read("toole/examples.json")));
  const [agents, guildCases] = [corpusAgents(), casesIn("guild-boundary")];
  const agentCases = Object.entries(WRITTEN).flatMap(([expected, prompts]) =>
    prompts.map((prompt) => ({ prompt, expected })),
  );
  const promptsOf = (cases: Case[]): string[] => heldOut(cases).map(({ prompt }) => prompt);
  const toole = { cases: toolCases, foreign: [agentCases, guildCases].flatMap(promptsOf) };
  const foreign = promptsOf(toolCases).filter((_, at) => at % 5 === 0);
  return [
    { name: "toole", roster: tools, ...toole, aims: { lexical: 42, embedding: 58 } },
    {
      name: "toole with examples",
      roster: tools.map((tool) => ({ ...tool, examples: examples[tool.name] ?? [] })),
      ...toole,
      aims: { lexical: 66, embedding: 76 },
    },
    {
      name: "guild-boundary",
      roster: rosterIn("guild-boundary"),
      cases: guildCases,
      foreign,
      aims: { lexical: 80, embedding: 85 },
    },
    { name: "corpus agents", roster: agents, cases: agentCases, foreign },
  ];
}

/** The agents that prompts.json was written for. It knows each by the name of its file. */
function corpusAgents(): RosterAgent[] {
  const agents = new Map<string, RosterAgent>();
  for (const file of ["claude", "codex", "copilot", "gemini", "opencode"].flatMap(corpusFiles)) {
    const name = fileNameOf(file.path).replace(/\..*/, "");
    if (!WRITTEN[name] || agents.has(name)) continue;
    const [found] = discover([file]).found;
    if (found?.content.kind !== "agent") throw new Error(`${file.path} is not read as an agent.`);
    const { description } = readContent(found.content).agent;
    agents.set(name, { name, description, examples: [], counterExamples: [] });
  }
  return [...agents.values()];
}
