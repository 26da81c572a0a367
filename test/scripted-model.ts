import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { text as readText } from "node:stream/consumers";
import Database from "better-sqlite3";
import type { Provider } from "../lib/models/endpoint";
import type { Model } from "../lib/server/model/model";
import { anthropicEvents, openAiEvents, type Said } from "./model-wire";

type Content = string | null | { type: string; text?: string; content?: Content }[];

export interface ModelRequest {
  wire: "openai" | "anthropic";
  system: string;
  /** The first message from the user. */
  input: string;
  /** The names of the tools on offer. */
  tools: string[];
  /** What each tool has answered so far, as text. */
  results: string[];
  key: string | null;
  body: {
    model: string;
    system?: Content;
    messages: { role: string; content: Content }[];
    tools?: { name?: string; function?: { name: string } }[];
    [setting: string]: unknown;
  };
}

/** Without a `body`, it is an error in the provider's shape, which may be retried at once. */
interface Plain {
  status: number;
  error?: Said["error"];
  body?: string;
  headers?: Record<string, string>;
}

export type ScriptedReply = string | Said | Plain | { hang: true };
export type Script = (request: ModelRequest) => ScriptedReply | Promise<ScriptedReply>;

export interface ScriptedModel {
  address: string;
  /** For `converse` and `askFor`, with no studio. */
  model: Model;
  requests: ModelRequest[];
  /** Assign to it to change what the model says from now on. */
  script: Script;
  /** Makes it the default of the studio in that folder, or of the one that is open. */
  makeDefault(folder?: string): void;
  close(): Promise<void>;
}

export interface ScriptOptions {
  provider?: Provider;
  timeoutSeconds?: number;
  /** With this it answers as llama.cpp does, and says what prompt it would make of a request. */
  chatTemplate?: (request: ModelRequest) => string;
}

/** A loopback server that speaks OpenAI's and Anthropic's streaming formats, and says what it is told. */
export async function startScriptedModel(
  script: Script,
  { provider = "compatible", timeoutSeconds = 30, chatTemplate }: ScriptOptions = {},
): Promise<ScriptedModel> {
  const server = http.createServer(async (incoming, response) => {
    const route = `${incoming.method} ${incoming.url?.replace(/\?.*/, "")}`;
    if (chatTemplate) response.setHeader("server", "llama.cpp");
    if (chatTemplate && route === "POST /apply-template") {
      const prompt = chatTemplate(readRequest(incoming, JSON.parse(await readText(incoming))));
      return send(response, { status: 200, body: JSON.stringify({ prompt }) });
    }
    if (route === "GET /v1/models") {
      return send(response, {
        status: 200,
        body: JSON.stringify({ data: [{ id: "scripted" }, { id: "scripted-mini" }] }),
      });
    }
    if (route !== "POST /v1/chat/completions" && route !== "POST /v1/messages") {
      return send(response, { status: 404, body: "404 page not found" });
    }
    const body = await readText(incoming).catch(() => null);
    if (body === null) return;
    const request = readRequest(incoming, JSON.parse(body));
    scripted.requests.push(request);
    answer(response, request, await scripted.script(request));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const scripted: ScriptedModel = {
    address,
    model: {
      label: `${provider}/scripted`,
      provider,
      address,
      modelId: "scripted",
      timeoutMs: timeoutSeconds * 1000,
      key: () => ({ ok: true, value: null }),
    },
    requests: [],
    script,
    makeDefault(folder = process.env.MUSTER_DATA ?? "") {
      const database = new Database(path.join(folder, "muster.db"), { fileMustExist: true });
      database.exec("UPDATE ModelEndpoint SET isDefault = NULL");
      database
        .prepare(
          "INSERT OR REPLACE INTO ModelEndpoint (id, provider, address, modelId, timeoutSeconds, isDefault) VALUES ('scripted', ?, ?, 'scripted', ?, 1)",
        )
        .run(provider, address, Math.ceil(timeoutSeconds));
      database.close();
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
  return scripted;
}

function textIn(content: Content | undefined): string {
  return Array.isArray(content) ? content.map(({ text }) => text ?? "").join("") : (content ?? "");
}

function readRequest(
  { url, headers }: http.IncomingMessage,
  body: ModelRequest["body"],
): ModelRequest {
  const from = (...roles: string[]): Content | undefined =>
    body.messages.find(({ role }) => roles.includes(role))?.content;
  return {
    wire: url === "/v1/messages" ? "anthropic" : "openai",
    system: textIn(body.system ?? from("system", "developer")),
    input: textIn(from("user")),
    tools: (body.tools ?? []).map((tool) => tool.function?.name ?? tool.name ?? ""),
    results: body.messages.flatMap(({ role, content }) => {
      if (role === "tool") return [textIn(content)];
      const parts = Array.isArray(content) ? content : [];
      return parts.filter(({ type }) => type === "tool_result").map((part) => textIn(part.content));
    }),
    key:
      String(headers["x-api-key"] ?? headers.authorization ?? "").replace(/^Bearer ?/, "") || null,
    body,
  };
}

function answer(
  response: http.ServerResponse,
  { wire, body }: ModelRequest,
  reply: ScriptedReply,
): void {
  const said = typeof reply === "string" ? { text: reply } : reply;
  if ("hang" in said) return;
  if ("status" in said) {
    send(response, said);
    return;
  }
  const events = (wire === "anthropic" ? anthropicEvents : openAiEvents)(said, body.model).join("");
  response.writeHead(200, { "content-type": "text/event-stream" });
  if (said.end === "stall") response.write(events);
  // The pause lets the client read what was sent before it learns that the socket is gone.
  else if (said.end === "cut")
    response.write(events, () => setTimeout(() => response.destroy(), 50));
  else response.end(events);
}

function send(response: http.ServerResponse, { status, error, body, headers }: Plain): void {
  response.writeHead(status, {
    "content-type": "application/json",
    "retry-after": "0",
    ...headers,
  });
  response.end(
    body ??
      JSON.stringify({
        type: "error",
        error: error ?? { type: "error", message: http.STATUS_CODES[status] },
      }),
  );
}
