import { z } from "zod";
import { describeFailure, ok } from "@/lib/result";
import { db, transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { discoverTools } from "./discover-tools";
import { findEntry, writeEntry } from "./entries";
import type { ServerTool } from "./stored-server";

/** Lists a server's tools again. When that fails they are kept, and cannot be bound until it works. */
export const refreshServer = defineUseCase({
  permission: "administer",
  input: z.object({ name: z.string() }),
  async run(actor, { name }) {
    const server = await findEntry(db(), "server", name);
    if (!server.ok) return server;
    const before = server.value.content;
    const found = await discoverTools(before, actor);
    const change = found.ok ? found.value : { problem: describeFailure(found.error) };
    const entry = { ...server.value, content: { ...before, ...change } };
    const saved = await transaction((tx) => writeEntry(tx, actor, "server", entry));
    if (!saved.ok) return saved;
    if (!found.ok) return found;
    const { tools } = found.value;
    return ok({ added: onlyIn(tools, before.tools), removed: onlyIn(before.tools, tools) });
  },
});

function onlyIn(tools: readonly ServerTool[], others: readonly ServerTool[]): string[] {
  const names = new Set(others.map(({ name }) => name));
  return tools.map(({ name }) => name).filter((name) => !names.has(name));
}
