import { FORMULA_SERVER } from "@/lib/catalog/capability";
import type { AnyFormatId } from "@/lib/formats/format-id";
import { hostSettings } from "./host-settings";
import {
  commandLine,
  formulasOnly,
  isPortable,
  type Launch,
  PORTABLE_LAUNCH,
  shellWord,
} from "./launch";
import { type ServerEntry, serverEntry } from "./server-entry";

export interface FormulaConfig {
  /** Null where the entry is in the design's own files, or a person has to make it. */
  settings: ServerEntry | null;
  /** What a person should know once the entry is made, or how to make it. */
  notes: string[];
}

const SERVED = `Formula tools come from an MCP server named \`${FORMULA_SERVER}\``;

/** The formats whose bundle is the team's own, so that an export puts the server into it. */
const BUNDLED_IN: Partial<Record<AnyFormatId, string>> = {
  "claude-plugin": "the plugin's `.mcp.json`",
  crewai:
    "the crew's `agents.yaml`. A member that needs one formula can then call them all, though none reads or writes anything",
};

/**
 * How a host is told to start the formula server. An agent's own file is left alone, so that it
 * keeps its bytes and is the same on every machine.
 */
export function formulaConfig(
  format: AnyFormatId,
  studio: Launch,
  scope: "project" | "home" = "project",
): FormulaConfig {
  if (format === "muster") return { settings: null, notes: [] };
  const launch = formulasOnly(studio);
  const host = hostSettings(format);
  const paths = host?.[scope];
  if (host && paths) {
    const entered = [`${SERVED}, entered in the host's settings.`, host.caveat ?? []].flat();
    const notes = [entered.join(" "), ...(scope === "project" ? [reachNote(launch)] : [])];
    return { settings: serverEntry(host, paths, launch), notes };
  }
  const bundle = BUNDLED_IN[format];
  const notes = bundle
    ? [`${SERVED}, entered in ${bundle}.`, reachNote(launch)]
    : [`${SERVED}. ${byHand(format, launch)}`];
  return { settings: null, notes };
}

function byHand(format: AnyFormatId, launch: Launch): string {
  if (format === "openclaw") {
    const add = `openclaw mcp set ${FORMULA_SERVER} ${shellWord(JSON.stringify(launch))}`;
    return `Add it on the gateway's machine with \`${add}\`. OpenClaw names each tool \`${FORMULA_SERVER}__<formula>\`, also in an agent's \`tools.allow\`.`;
  }
  const run = commandLine(launch);
  return hostSettings(format)
    ? `Add it with \`claude mcp add --scope user ${FORMULA_SERVER} -- ${run}\`.`
    : `This format has no place for one, so have its host start \`${run}\`.`;
}

function reachNote(launch: Launch): string {
  const portable = `\`${commandLine(formulasOnly(PORTABLE_LAUNCH))}\``;
  return isPortable(launch)
    ? `It runs ${portable}, so each machine needs Muster on its PATH, and the formulas in its default studio.`
    : `It runs \`${commandLine(launch)}\`, with paths of this machine. Before you commit it for others, change that to ${portable}.`;
}
