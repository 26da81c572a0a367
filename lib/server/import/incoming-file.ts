import { summarise } from "@/lib/design/kinds";
import type { Identity } from "@/lib/design/match-imports";
import type { AgentContent, Content } from "@/lib/formats/content";
import { convertContent } from "@/lib/formats/convert";
import type { FoundAgent } from "@/lib/formats/discover-agents";
import { decodeFile } from "@/lib/formats/encoding";
import type { RawFile } from "@/lib/formats/source-file";
import type { FoundTeam } from "@/lib/formats/team/discover-teams";
import { filesHash } from "../database/stored-content";

/** What a plan keeps of a definition. It keeps this of every one, so an agent's text is no part. */
export interface IncomingFile extends Identity {
  sourcePath: string;
  read(): Content;
}

export function incomingTeam({ path, content }: FoundTeam): IncomingFile {
  return { ...identify(path, content), read: () => content };
}

export function incomingAgent({ path, content }: FoundAgent, raw: RawFile): IncomingFile {
  // An agent's file lies where the host looks for it; where it came from is kept apart.
  const [placed] = convertContent(content, content.format).files;
  const { files: _files, ...rest } = content;
  return { ...identify(path, content), read: readerOf({ ...raw, path: placed.path }, rest) };
}

function identify(sourcePath: string, content: Content) {
  // A copy, since a string that is cut from a text keeps the whole text in memory.
  const name = structuredClone(summarise(content).name);
  return { sourcePath, name, fingerprints: [filesHash(content)] };
}

function readerOf(raw: RawFile, rest: Omit<AgentContent, "files">): () => AgentContent {
  return () => {
    const file = decodeFile(raw);
    if (!file.ok) throw new Error(`${raw.path} was decoded once, and now cannot be.`);
    return { ...rest, files: [file.value] };
  };
}
