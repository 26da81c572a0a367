import { fromHostTool, type ToolHost } from "@/lib/formats/translate/tool-table";

/** A host's tools by Muster's names, each once. One that Muster has no name for keeps its own. */
export function inMusterNames(host: ToolHost, names: readonly string[]): string[] {
  const translated = names.flatMap((name) => {
    const tools = fromHostTool(host, name);
    return tools.length > 0 ? tools : name;
  });
  return [...new Set(translated)];
}
