import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { ErrorCode, McpError } from "@modelcontextprotocol/sdk/types.js";
import { type Address, PLACEHOLDER } from "@/lib/catalog/mcp-server";
import { fail, ok, type Result } from "@/lib/result";
import { type Actor, may } from "../../actor/actor";
import { guardedFetch } from "../../outbound/guarded-fetch";
import { redactComplaint } from "../../secret/redact";
import { revealSecret } from "../../secret/stored-secret";
import type { ServerTool, StoredServer } from "../stored-server";
import { CommandTransport } from "./command-transport";
import { explainError, statusOf } from "./explain-error";
import { listTools } from "./list-tools";

/** Long enough for `npx` to fetch a package first. */
const CONNECT_MS = 45_000;
const FAREWELL_MS = 2000;
const MAX_BYTES = 32 * 1024 * 1024;
const TAIL_CHARACTERS = 600;

export interface Connection {
  client: Client;
  tools: ServerTool[];
  /** To be hidden in whatever it says. */
  secrets: string[];
  close(): Promise<void>;
}

/** Connects and lists its tools. Whatever fails, nothing is left open or running. */
export async function connect(
  { address, secrets: stored }: Pick<StoredServer, "address" | "secrets">,
  actor: Actor | undefined,
  timeoutMs = CONNECT_MS,
): Promise<Result<Connection>> {
  if (address.transport === "command" && !(actor && may(actor, "administer"))) {
    const remedy = "Ask an owner to run this, or give the case canned results for the tool.";
    return fail("forbidden", "It is a local command, which only an owner may start.", remedy);
  }
  const values = new Map<string, string>();
  for (const { name, secret } of stored) {
    const value = revealSecret(secret);
    if (!value.ok) return value;
    values.set(name, value.value);
  }
  // A server may quote a token without its `Bearer`.
  const secrets = [...values.values()].flatMap((value) => [value, value.replace(/^\w+ /, "")]);

  let failure: { error: unknown; transport: Transport } | undefined;
  for (const transport of transportsTo(address, values)) {
    const client = new Client({ name: "muster", version: "1" });
    const close = () => closeTransport(transport);
    try {
      const listing = client.connect(transport).then(() => listTools(client, secrets));
      const tools = await within(timeoutMs, listing);
      if (tools.ok) return ok({ client, tools: tools.value, secrets, close });
      await close();
      return tools;
    } catch (error) {
      await close();
      // The fallback's failure says less than the first, unless it is about credentials.
      if (!failure || statusOf(error) === 401) failure = { error, transport };
      // These are how a server that has only the older transport refuses the newer.
      if (![400, 404, 405].includes(statusOf(error) ?? 0)) break;
    }
  }
  const { message, remedy } = explainError(failure?.error);
  const stderr = failure?.transport instanceof CommandTransport ? failure.transport.stderr : "";
  const tail = redactComplaint(stderr, secrets).trim().slice(-TAIL_CHARACTERS);
  const wrote = tail && ` The last that it wrote was:\n${tail}`;
  return fail("unavailable", redactComplaint(message, secrets), remedy + wrote);
}

function transportsTo(address: Address, values: ReadonlyMap<string, string>): Transport[] {
  const fill = (text: string, spell: (value: string) => string = String): string =>
    text.replace(PLACEHOLDER, (whole, name: string) => spell(values.get(name) ?? whole));
  if (address.transport === "command") {
    const args = address.args.map((arg) => fill(arg));
    return [new CommandTransport(address.command, args, Object.fromEntries(values))];
  }
  const url = new URL(fill(address.url, encodeURIComponent));
  const headers = [...values].filter(([name]) => !address.url.includes(`\${${name}}`));
  const options = {
    requestInit: { headers: Object.fromEntries(headers) },
    fetch: guardedFetch({ maxBytes: MAX_BYTES }),
  };
  return [new StreamableHTTPClientTransport(url, options), new SSEClientTransport(url, options)];
}

async function closeTransport(transport: Transport): Promise<void> {
  if (transport instanceof StreamableHTTPClientTransport) {
    // A courtesy, so that the server can forget the session.
    await within(FAREWELL_MS, transport.terminateSession()).catch(() => undefined);
  }
  await transport.close();
}

/** The SDK times requests, but not the opening of a stream or the whole of a paged list. */
function within<T>(ms: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new McpError(ErrorCode.RequestTimeout, "Timed out")), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
