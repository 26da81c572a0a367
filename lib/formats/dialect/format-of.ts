import type { AgentFormat } from "../format";
import { detect } from "./detect";
import type { Dialect } from "./dialect";
import { editAgent } from "./edit-agent";
import { readAgent } from "./read-agent";
import { writeAgent } from "./write-agent";

export function formatOf(dialect: Dialect): AgentFormat {
  const { id, syntax, folder, suffix, scansSubfolders, keys, fields, tools, index } = dialect;
  return {
    id,
    syntax: syntax.kind,
    folder,
    suffix,
    scansSubfolders,
    holds: [...fields, "prompt", ...(tools.keys.length > 0 ? (["tools"] as const) : []), "hosts"],
    keys,
    toolNames: tools.names,
    ...(index && { index }),
    detect: (file) => detect(dialect, file),
    read: ([definition]) => readAgent(dialect, definition),
    edit: ([definition, ...rest], change) => [editAgent(dialect, definition, change), ...rest],
    write: (agent, stem) => writeAgent(dialect, agent, stem),
  };
}
