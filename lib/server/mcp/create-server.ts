import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ListToolsRequestSchema,
  type Tool,
} from "@modelcontextprotocol/sdk/types.js";
import { FORMULA_SERVER } from "@/lib/catalog/capability";
import { describeFailure, fail, type Result } from "@/lib/result";
import { version } from "@/package.json";
import { storageFailure } from "../database/storage-failure";
import { formulaReader } from "./formula-tools";
import type { McpTool } from "./mcp-tool";

/** Another process edits the formulas, so only looking again shows a change. */
const LOOK_EVERY_MS = 2000;

const OF_FORMULAS =
  "Tools with no hyphen in their names are tested formulas. Take such numbers from them, and never work them out yourself.";
const OF_STUDIO =
  "Muster is the user's studio of AI agent and team definitions. Before you write an agent, look for one with search-designs or recommend-agents. " +
  "To change one, use read-design and then save-draft with the revision that you read. Only a person can publish.";

export interface McpService {
  server: Server;
  /** Resolves once the calls under way have been answered. */
  settled(): Promise<unknown>;
}

/** The SDK's lower level, since formulas come with JSON Schemas and change while it runs. */
export function createServer(builtIn: readonly McpTool[], lookEveryMs = LOOK_EVERY_MS): McpService {
  const server = new Server(
    { name: FORMULA_SERVER, title: "Muster", version },
    {
      capabilities: { tools: { listChanged: true } },
      instructions: builtIn.length > 0 ? `${OF_STUDIO} ${OF_FORMULAS}` : OF_FORMULAS,
    },
  );
  const readFormulas = formulaReader();
  const underWay = new Set<Promise<unknown>>();
  let lastListed: string | null = null;

  function tracked<T>(work: Promise<T>): Promise<T> {
    underWay.add(work);
    return work.finally(() => underWay.delete(work));
  }

  async function list(): Promise<Tool[]> {
    const formulas = (await readFormulas()).filter(({ isSound }) => isSound);
    return [...builtIn, ...formulas].map(({ listing }) => listing);
  }

  async function call(name: string, input: Record<string, unknown>): ReturnType<McpTool["call"]> {
    const isIt = ({ listing }: McpTool): boolean => listing.name === name;
    const tool = builtIn.find(isIt) ?? (await readFormulas()).find(isIt);
    if (tool) return tool.call(input);
    const remedy = "List the tools again. A formula may be archived, or in another studio.";
    return fail("not_found", `This server has no tool \`${name.slice(0, 100)}\`.`, remedy);
  }

  async function announceChange(): Promise<void> {
    if (lastListed === null) return;
    const now = JSON.stringify(await list());
    if (now === lastListed) return;
    lastListed = now;
    await server.sendToolListChanged();
  }

  server.setRequestHandler(ListToolsRequestSchema, async () => {
    const tools = await tracked(list());
    lastListed = JSON.stringify(tools);
    return { tools };
  });
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    const answer = call(params.name, params.arguments ?? {});
    return toResult(await tracked(answer.catch(storageFailure).catch(asBug)));
  });
  const look = (): void => void tracked(announceChange().catch(console.error));
  const timer = setInterval(look, lookEveryMs).unref();
  server.onclose = () => clearInterval(timer);
  return { server, settled: () => Promise.allSettled(underWay) };
}

function asBug(error: unknown): Result<never> {
  console.error(error);
  const message = `Muster met an unexpected error: ${String(error)}`;
  return fail("unavailable", message, "Tell the user, who can report it as a bug.");
}

function toResult(result: Result<Record<string, unknown>>): CallToolResult {
  if (!result.ok) {
    return { isError: true, content: [{ type: "text", text: describeFailure(result.error) }] };
  }
  const text = JSON.stringify(result.value);
  return { structuredContent: result.value, content: [{ type: "text", text }] };
}
