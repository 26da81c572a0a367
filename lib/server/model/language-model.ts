import type { LanguageModelV3 } from "@ai-sdk/provider";
import { isRecord } from "@/lib/formats/json";
import { readComplaint } from "@/lib/models/complaint";
import { parseJson } from "@/lib/models/find-json";
import { baseOf } from "@/lib/models/read-address";
import type { Connection } from "./connection";
import { complaintFailure, FailedCall } from "./failed-call";
import type { Model } from "./model";

/** Making a client compiles its schemas, which costs as much as a whole call to a quick model. */
const clients = new WeakMap<Model, { key: string | null; client: LanguageModelV3 }>();

export async function languageModel(
  model: Model,
  connection: Connection,
): Promise<LanguageModelV3> {
  const kept = clients.get(model);
  if (kept?.key === connection.key) return kept.client;
  const client = await createClient(model, connection);
  clients.set(model, { key: connection.key, client });
  return client;
}

/**
 * The SDK's provider, loaded when first needed. It is used without `streamText`, which logs errors
 * with their requests. The address and key are always given, or the SDK would look for its own in
 * the environment and send them wherever this model is.
 */
async function createClient(
  { provider, address, modelId }: Model,
  connection: Connection,
): Promise<LanguageModelV3> {
  const settings = {
    baseURL: baseOf(address),
    apiKey: connection.key ?? "",
    fetch: streamsOnly(connection),
  };
  if (provider === "anthropic") {
    const { createAnthropic } = await import("@ai-sdk/anthropic");
    return createAnthropic(settings)(modelId);
  }
  if (provider === "openai") {
    const { createOpenAI } = await import("@ai-sdk/openai");
    return createOpenAI(settings).chat(modelId);
  }
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  // Under this name, the signatures that Gemini puts on tool calls are sent back with them.
  return createOpenAICompatible({ ...settings, name: "google", includeUsage: true })(modelId);
}

/** The SDK reads any reply as events, and would call a web page a stream that ended early. */
function streamsOnly({ fetch, secrets }: Connection): typeof fetch {
  return async (input, init) => {
    const response = await fetch(input, init);
    if (response.headers.get("content-type")?.includes("text/event-stream")) return response;
    const body = await response.text();
    if (/^data:/m.test(body)) return new Response(body, response);
    const reply = parseJson(body);
    if (isRecord(reply) && reply.error) {
      const failure = complaintFailure(readComplaint(null, body), secrets);
      // LM Studio answers a wrong path with status 200.
      throw /unexpected endpoint/i.test(body)
        ? new FailedCall("wrongAddress", failure.detail)
        : failure;
    }
    if (isRecord(reply) && (reply.choices || reply.content)) throw new FailedCall("notStreamed");
    throw new FailedCall("wrongAddress", /^\s*</.test(body) ? "It answered with a web page." : "");
  };
}
