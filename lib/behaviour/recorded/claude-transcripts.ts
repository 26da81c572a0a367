import { isRecord, textOf } from "@/lib/formats/json";
import { parseJson } from "@/lib/formats/parse-json";
import { quote } from "@/lib/rules/wording";
import type { Transcript, Turn } from "../transcript";
import {
  type Block,
  type ClaudeEvent,
  type MessageEvent,
  resultText,
  textIn,
} from "./claude-events";

/** `problem` is why it cannot be graded: the host failed, which says nothing of the design. */
export type Exchange = { transcript: Transcript; problem: string | null };

const DELEGATING = ["Agent", "Task"];

/** One for each prompt of the session. Where it was handed to the agent `name`, that agent's part. */
export function claudeExchanges(events: readonly ClaudeEvent[], name: string | null): Exchange[] {
  const groups: ClaudeEvent[][] = [];
  for (const [index, event] of events.entries()) {
    if (index === 0 || promptOf(event) !== null || events[index - 1]?.type === "result") {
      groups.push([]);
    }
    groups.at(-1)?.push(event);
  }
  return groups.map((group) => exchangeOf(group, name));
}

function promptOf(event: ClaudeEvent): string | null {
  if (event.type !== "user" || event.parent_tool_use_id || event.isMeta) return null;
  const { content } = event.message;
  return content.some(({ type }) => type === "tool_result") ? null : textIn(content);
}

function exchangeOf(events: readonly ClaudeEvent[], name: string | null): Exchange {
  const all = events.filter((event) => event.type !== "result");
  const result = events.find((event) => event.type === "result");
  const delegations = all
    .flatMap(({ message }) => message.content)
    .filter((block) => block.type === "tool_use" && DELEGATING.includes(block.name));
  const own = delegations.findLast((call) => name !== null && agentOf(call) === name);
  const messages = own ? all.filter((event) => event.parent_tool_use_id === own.id) : all;
  const turns = turnsOf(messages, own ? [] : delegations);

  const last = turns.at(-1);
  const lastWords = last?.type === "text" ? last.text : undefined;
  const answer = own ? reportOf(all, own) : (result?.result ?? lastWords);
  // A session log keeps each subagent's calls in a file of its own.
  const isUnseen = ({ id }: Block) => !all.some((event) => event.parent_tool_use_id === id);
  const textOnly = all.length === 0 || (own ? [own] : delegations).some(isUnseen);
  const transcript: Transcript = {
    source: "recorded",
    model: messages.findLast(({ message }) => message.model)?.message.model ?? null,
    input: (events[0] && promptOf(events[0])) ?? (own && fieldOf(own, "prompt")) ?? "",
    turns: answer && lastWords !== answer ? [...turns, { type: "text", text: answer }] : turns,
    ...(textOnly && { textOnly }),
    answer: answer ?? "",
    tokens: result?.usage ?? tokensOf(messages),
    ms: result?.duration_ms ?? 0,
  };
  if (result?.is_error || all.at(-1)?.isApiErrorMessage) {
    const said = quote(answer || result?.subtype || "");
    return { transcript, problem: `Claude Code ended with an error, ${said}. Run it again.` };
  }
  const problem = answer === undefined ? "It ends before the answer. Record the whole run." : null;
  return { transcript, problem };
}

function turnsOf(messages: readonly MessageEvent[], delegations: readonly Block[]): Turn[] {
  const blocks = messages.flatMap(({ message }) => message.content);
  const results = new Map(blocks.map((block) => [block.tool_use_id, block]));
  return messages
    .filter(({ type }) => type === "assistant")
    .flatMap(({ message, parent_tool_use_id: parent }) => {
      const delegation = delegations.find(({ id }) => id === parent);
      const by = delegation ? { member: agentOf(delegation) } : {};
      return message.content.flatMap((block): Turn[] => {
        if (block.type === "text") return [{ type: "text", ...by, text: block.text }];
        if (block.type !== "tool_use") return [];
        const result = results.get(block.id);
        const text = result ? resultText(result) : "";
        const call = { tool: block.name, input: block.input, output: parseJson(text) ?? text };
        const isError = result?.is_error ?? true;
        return [{ type: "tool", ...by, ...call, isError, canned: false, ms: 0 }];
      });
    });
}

function reportOf(events: readonly MessageEvent[], { id }: Block): string | undefined {
  for (const event of events) {
    const block = event.message.content.find(({ tool_use_id }) => tool_use_id === id);
    if (!block || block.is_error) continue;
    return event.tool_use_result ?? event.toolUseResult ?? resultText(block);
  }
  return undefined;
}

/** A reply is logged once for each of its blocks, each time with the whole reply's usage. */
function tokensOf(messages: readonly MessageEvent[]): Transcript["tokens"] {
  const usages = new Map(messages.map(({ message }) => [message.id, message.usage]));
  const sum = (side: "input" | "output") =>
    [...usages.values()].reduce((total, usage) => total + (usage?.[side] ?? 0), 0);
  return { input: sum("input"), output: sum("output") };
}

/** A plugin's agent is called `plugin:name`. */
function agentOf(call: Block): string {
  return (fieldOf(call, "subagent_type") ?? "").replace(/^.*:/, "");
}

function fieldOf({ input }: Block, field: string): string | null {
  return isRecord(input) ? textOf(input[field]) : null;
}
