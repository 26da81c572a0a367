import { mcpToolId } from "@/lib/catalog/capability";
import type { DataSource } from "@/lib/catalog/data-source";
import { addressesInProse } from "@/lib/catalog/find-addresses";
import type { Listed } from "@/lib/catalog/listed";
import { provenanceOf, withSources } from "@/lib/catalog/provenance";
import { sha256 } from "../sha256";
import type { Entry } from "./entries";

const UNNAMED = "outside services that it does not name";

/** Hosts put `_` for whatever a model's API would refuse in a name. */
export function serverToolId(server: string, tool: string): string {
  return mcpToolId(server, tool.replace(/[^\w-]/g, "_"));
}

export function serverCapabilities(
  { name, content: server }: Entry<"server">,
  sources: readonly DataSource[],
): Listed[] {
  return server.tools.map((tool) => {
    const declared = tool.dataSource || server.dataSource;
    // The owner cannot edit another's description, so it is told the declared source here.
    const description = withSources(tool.description, declared);
    const addresses = addressesInProse(tool.description);
    const { dataSource, undeclared } = provenanceOf({ declared, description, addresses }, sources);
    const isSilent = tool.isOpenWorld && declared === "" && addresses.length === 0;
    return {
      id: serverToolId(name, tool.name),
      kind: "mcp",
      title: tool.title,
      description,
      inputSchema: tool.inputSchema,
      outputs: tool.outputs,
      unbindable:
        (server.problem && "Its server failed when it was last refreshed.") ??
        (tool.needsTask ? "It runs only as an MCP task, which Muster does not start." : null),
      dataSource,
      undeclared: isSilent ? [UNNAMED] : undeclared,
      fingerprint: sha256(JSON.stringify([server.address, declared, tool])),
      origin: `Server ${name}`,
      entry: { kind: "server", name },
    };
  });
}
