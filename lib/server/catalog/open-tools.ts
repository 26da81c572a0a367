import type { Fault } from "@/lib/behaviour/fault";
import { FORMULA_SERVER, mcpToolId } from "@/lib/catalog/capability";
import { checkFormula } from "@/lib/catalog/formula/check-formula";
import { fail, ok, type Result } from "@/lib/result";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import type { RunTool } from "../model/run-tool";
import { type Entry, readEntries } from "./entries";
import { formulaTool, readFormulas } from "./formula-tool";
import type { Connection } from "./mcp/connect";
import { serverToolId } from "./server-capabilities";

export interface OpenTools {
  tools: RunTool[];
  close(): Promise<void>;
}

/**
 * The formula and MCP tools among `ids`, ready to be called. A local command is started only for
 * an `actor` who is an owner. Call it outside any transaction.
 */
export async function openTools(
  db: Db,
  ids: readonly string[],
  actor?: Actor,
): Promise<OpenTools | { fault: Fault }> {
  const [formulas, servers] = [await readFormulas(db), await readEntries(db, "server")];
  const connections = new Map<string, Connection>();
  const close = async (): Promise<void> => {
    await Promise.all([...connections.values()].map((connection) => connection.close()));
  };

  async function openOn(server: Entry<"server">, id: string): Promise<Result<RunTool>> {
    const [{ connect }, { serverTool }] = await Promise.all([
      import("./mcp/connect"),
      import("./mcp/server-tool"),
    ]);
    const known = connections.get(server.name);
    const connection = known ? ok(known) : await connect(server.content, actor);
    if (!connection.ok) return connection;
    connections.set(server.name, connection.value);
    const tool = connection.value.tools.find(({ name }) => serverToolId(server.name, name) === id);
    return tool
      ? ok(serverTool(id, tool, connection.value))
      : fail("not_found", "Its server no longer offers it.", "Refresh the server in the catalog.");
  }

  async function open(id: string): Promise<Result<RunTool>> {
    const formula = formulas.find(({ name }) => mcpToolId(FORMULA_SERVER, name) === id);
    if (formula) {
      const { unbindable } = checkFormula(formula.content);
      return unbindable
        ? fail("invalid", unbindable, "Mend the formula in the catalog.")
        : ok(formulaTool(formula));
    }
    const server = servers.find(({ name, content }) =>
      content.tools.some((tool) => serverToolId(name, tool.name) === id),
    );
    return server
      ? openOn(server, id)
      : fail("not_found", "The catalog does not have it.", "Add or restore it there.");
  }

  const tools: RunTool[] = [];
  for (const id of new Set(ids.filter((one) => one.startsWith("mcp__")))) {
    const tool = await open(id);
    if (!tool.ok) {
      await close();
      const { code, message, remedy } = tool.error;
      const area = code === "unavailable" ? "runtime" : "configuration";
      const why = `The tool \`${id}\` cannot be used. ${message}`;
      return { fault: { area, cause: "tool-unavailable", message: why, remedy } };
    }
    tools.push(tool.value);
  }
  return { tools, close };
}
