import { z } from "zod";
import type { MockModel } from "./mock-model";

const ASK = "Find out when the tide turns.";
const TASK = "Look up the tide for the manager.";

const requestSchema = z.object({
  messages: z.array(z.object({ role: z.string(), content: z.unknown() })),
  tools: z.array(z.object({ function: z.object({ name: z.string() }) })).default([]),
});

interface Seen {
  system: string;
  tools: string[];
}

export interface DelegatingModel {
  answer: MockModel;
  /** The message that makes a manager spawn a worker. */
  ask: string;
  delegateTo(agentId: string): void;
  /** The first request of each. */
  seen: { manager?: Seen; worker?: Seen };
}

export function delegatingModel(): DelegatingModel {
  const seen: DelegatingModel["seen"] = {};
  let agentId = "";
  const answer: MockModel = (url, body) => {
    if (url !== "/v1/chat/completions") return null;
    const { messages, tools } = requestSchema.parse(body);
    const request = {
      system: messages
        .flatMap(({ role, content }) => (role === "system" ? String(content) : []))
        .join("\n"),
      tools: tools.map((tool) => tool.function.name),
    };
    const all = JSON.stringify(messages);
    if (all.includes(TASK) && !all.includes(ASK)) seen.worker ??= request;
    if (seen.manager || !all.includes(ASK) || tools.length === 0)
      return reply({ content: "Done." }, "stop");
    seen.manager = request;
    // OpenClaw offers all but a few tools only by way of this one.
    const spawn = { id: "sessions_spawn", args: { agentId, task: TASK } };
    const call = { name: "tool_call", arguments: JSON.stringify(spawn) };
    return reply(
      { tool_calls: [{ index: 0, id: "call_1", type: "function", function: call }] },
      "tool_calls",
    );
  };
  return { answer, ask: ASK, delegateTo: (id) => (agentId = id), seen };
}

function reply(delta: object, finish_reason: string): ReturnType<MockModel> {
  return [{ choices: [{ index: 0, delta, finish_reason }] }];
}
