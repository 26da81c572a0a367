import { HOST_SETTINGS, type HostSettings } from "./host-settings";
import { commandLine, type Launch } from "./launch";

/** Not `muster`, which in a project is the formula server: neither hides the other. */
const STUDIO_SERVER = "muster-studio";

export const ASSISTANT_IDS = [
  "claude",
  "codex",
  "gemini",
  "opencode",
  "copilot",
  "cursor",
] as const;
export type AssistantId = (typeof ASSISTANT_IDS)[number];

/** A command to run, or else text to add to a file. Either connects it in every project. */
export interface Connection {
  file: string | null;
  text: string;
}

export function connectionFor(assistant: AssistantId, launch: Launch): Connection {
  const run = commandLine(launch);
  const inFile = ({ home, project, syntax, section, entry }: HostSettings): Connection => ({
    file: home ? `~/${home[0]}` : project[0],
    text: syntax.add("", [section, STUDIO_SERVER], entry(launch)).trimEnd(),
  });
  switch (assistant) {
    case "claude":
      return { file: null, text: `claude mcp add --scope user ${STUDIO_SERVER} -- ${run}` };
    case "codex":
      return { file: null, text: `codex mcp add ${STUDIO_SERVER} -- ${run}` };
    default:
      return inFile(HOST_SETTINGS[assistant]);
  }
}
