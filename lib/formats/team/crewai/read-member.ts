import { type Member, makeMember } from "@/lib/team/member";
import { type Json, type JsonRecord, textOf } from "../../json";
import { tidyPrompt } from "../../syntax/lines";
import { briefIn, withoutBrief } from "../brief";
import { BRIEF_KEY } from "../kept-brief";
import { namesIn, without } from "./crew";
import { toolNamed } from "./crew-tools";
import { ID_KEY } from "./keys";
import { fromText } from "./placeholders";
import { type Module, methodsOf } from "./scan-module";

/** The key of agents.yaml that holds each part of a member. */
export const AGENT_KEYS = {
  id: ID_KEY,
  role: "role",
  description: "goal",
  prompt: "backstory",
  model: "llm",
  tools: "tools",
  temperature: "temperature",
  maxTokens: "max_tokens",
  rateLimits: "max_rpm",
} as const satisfies Partial<Record<keyof Member, string>>;

/** What an agent's own entry says. Its place in the team comes from the tasks. */
export function readMember(
  [key, agent]: [string, JsonRecord],
  module: Module | null,
  placeholders: readonly string[],
): Member {
  const said = (value: Json | undefined): string => fromText(textOf(value) ?? "", placeholders);
  const backstory = tidyPrompt(said(agent.backstory));
  const brief = briefIn(backstory);
  const delegates = agent.allow_delegation === true;
  const own = {
    ...without(agent, [...Object.values(AGENT_KEYS), ...(delegates ? ["allow_delegation"] : [])]),
    ...(brief !== "" && { [BRIEF_KEY]: brief }),
  };
  // An agent has only the tools that it is given, so none never means all.
  const tools = new Set([...toolsOf(key, agent, module), ...(delegates ? ["Agent"] : [])]);
  return makeMember({
    role: said(agent.role).trim(),
    description: said(agent.goal).trim(),
    prompt: withoutBrief(backstory),
    model: textOf(agent.llm)?.trim() ?? null,
    tools: { allow: [...tools] },
    temperature: numberOf(agent.temperature),
    maxTokens: numberOf(agent.max_tokens),
    rateLimits: { requestsPerMinute: numberOf(agent.max_rpm) },
    hosts: Object.keys(own).length > 0 ? { crewai: own } : {},
  });
}

function toolsOf(key: string, agent: JsonRecord, module: Module | null): string[] {
  const body = methodsOf(module, "agent").find((method) => method.key === key)?.body ?? "";
  const passed = /\btools\s*=\s*\[([^\]]*)\]/.exec(body)?.[1];
  // What the method passes replaces what the file says.
  if (passed === undefined) return namesIn(agent.tools).map(toolNamed);
  const items = passed.replace(/\([^()]*\)/g, "").split(",");
  return items.flatMap((item) => /^\s*(?:\w+\.)*(\w+)/.exec(item)?.[1] ?? []).map(toolNamed);
}

function numberOf(value: Json | undefined): number | null {
  return typeof value === "number" && Number.isFinite(value) ? value : null;
}
