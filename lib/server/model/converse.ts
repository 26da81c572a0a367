import type { LanguageModelV3CallOptions, LanguageModelV3Prompt } from "@ai-sdk/provider";
import type { Fault } from "@/lib/behaviour/fault";
import type { RunEvent, Transcript, Turn } from "@/lib/behaviour/transcript";
import { modelFault } from "@/lib/models/faults";
import { nameTools } from "@/lib/models/tool-names";
import { redact } from "../secret/redact";
import { type AnsweredCall, answerCall } from "./answer-call";
import { type Connection, connectTo } from "./connection";
import { countTokens } from "./count-tokens";
import { dropsTools } from "./drops-tools";
import { FailedCall } from "./failed-call";
import { languageModel } from "./language-model";
import type { Model } from "./model";
import { withRetries } from "./retry";
import type { RunTool } from "./run-tool";
import { type Reply, streamReply } from "./stream-reply";

const MAX_STEPS = 12;

export interface Conversation {
  system: string;
  input: string;
  tools?: readonly RunTool[];
  signal?: AbortSignal;
  /** For each reply. Left out, the model's own limit holds. */
  maxOutputTokens?: number;
  /** How many replies the model may make. */
  maxSteps?: number;
  temperature?: number;
  onEvent?: (event: RunEvent) => void;
}

/** Runs one input to its answer, calling tools on the way. A fault comes with all that preceded it. */
export async function converse(
  model: Model,
  conversation: Conversation,
): Promise<{ transcript: Transcript; fault: Fault | null }> {
  const started = performance.now();
  const connection = connectTo(model);
  const transcript: Transcript = {
    source: "model",
    model: model.label,
    input: redact(conversation.input, "fault" in connection ? [] : connection.secrets),
    turns: [],
    answer: "",
    tokens: { input: 0, output: 0 },
    ms: 0,
  };
  if ("fault" in connection) return { transcript, fault: connection.fault };
  const failure = await takeSteps(model, connection, conversation, transcript);
  transcript.ms = Math.round(performance.now() - started);
  return { transcript, fault: failure && modelFault(failure.mishap, failure.detail) };
}

async function takeSteps(
  model: Model,
  connection: Connection,
  conversation: Conversation,
  transcript: Transcript,
): Promise<FailedCall | null> {
  const { signal = new AbortController().signal, maxSteps = MAX_STEPS } = conversation;
  const { secrets } = connection;
  const client = await languageModel(model, connection);
  const tools = nameTools(conversation.tools ?? []);
  const request = firstRequest(conversation, tools, signal);
  function tell(event: RunEvent): void {
    try {
      conversation.onEvent?.(event);
    } catch {
      // A listener whose page has closed must not cost the run its transcript.
    }
  }
  const onText = (text: string): void => tell({ type: "delta", text });
  const ask = (): Promise<Reply> =>
    withRetries(() => streamReply(client, request, secrets, onText), signal);
  function record(turn: Turn): void {
    transcript.turns.push(turn);
    tell(turn);
  }

  for (let step = 0; step < maxSteps; step++) {
    let reply = await ask();
    // The SDK knows which models take no temperature only by their ids, which gateways change.
    if (request.temperature !== undefined && refusesTemperature(reply)) {
      request.temperature = undefined;
      reply = await ask();
    }
    countTokens(transcript, request, reply);
    const said = reply.text.trim() ? [{ type: "text" as const, text: reply.text }] : [];
    said.forEach(record);
    if (reply.failure || reply.calls.length === 0) {
      transcript.answer = reply.text;
      const isUnaware =
        step === 0 && tools.size > 0 && (await dropsTools(model, connection, reply, signal));
      return isUnaware ? new FailedCall("toolsDropped") : reply.failure;
    }
    const answered: AnsweredCall[] = [];
    for (const call of reply.calls) {
      const outcome = await answerCall(call, tools, secrets, signal);
      if (outcome instanceof FailedCall) return outcome;
      record(outcome.turn);
      answered.push(outcome);
    }
    request.prompt.push(
      {
        role: "assistant",
        content: [...reply.reasoning, ...said, ...answered.map(({ call }) => call)],
      },
      { role: "tool", content: answered.map(({ result }) => result) },
    );
  }
  return new FailedCall("stepLimit", `The limit is ${maxSteps}.`);
}

function refusesTemperature({ failure, text }: Reply): boolean {
  return text === "" && failure?.mishap === "rejected" && /temperature/i.test(failure.detail);
}

function firstRequest(
  { system, input, maxOutputTokens, temperature }: Conversation,
  tools: ReadonlyMap<string, RunTool>,
  abortSignal: AbortSignal,
): LanguageModelV3CallOptions {
  // Anthropic rejects a blank block of text.
  const prompt: LanguageModelV3Prompt = system.trim() ? [{ role: "system", content: system }] : [];
  prompt.push({ role: "user", content: [{ type: "text", text: input }] });
  return {
    prompt,
    tools: [...tools].map(([name, { description, inputSchema }]) => ({
      type: "function",
      name,
      description,
      inputSchema: { type: "object", properties: {}, ...inputSchema },
    })),
    maxOutputTokens,
    temperature,
    abortSignal,
  };
}
