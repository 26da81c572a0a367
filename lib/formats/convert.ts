import { dequal } from "dequal";
import { readContent, targetsOf } from "./agent-content";
import type { AgentContent } from "./content";
import { hostFolders } from "./dialect/detect";
import type { AgentFormat, Loss, Written } from "./format";
import type { FormatId } from "./format-id";
import { FORMATS } from "./formats";
import { withCasesKept } from "./guild/role-skill";
import { foldersUnder, safeSegment, stemOf } from "./paths";
import { setFields } from "./set-fields";
import { skillFileLosses } from "./skill-files";

export interface Conversion extends Written {
  /** The fields that are set, and the keys of hosts' own, that are carried over whole. */
  kept: string[];
}

/** `beside` is what else a skill's folder holds, where that is known. */
export function convertContent(
  content: AgentContent,
  to: FormatId,
  beside?: readonly string[],
): Conversion {
  const { agent } = readContent(content);
  const { files, losses: all } = content.format === to ? asItIs(content) : translate(content, to);
  const losses = to === "guild" ? withCasesKept(all, agent) : all;
  const hostKeys = Object.values(agent.hosts).flatMap((keys) => Object.keys(keys));
  const set = new Set([...setFields(agent).filter((field) => field !== "hosts"), ...hostKeys]);
  return {
    files,
    losses: [...losses, ...skillFileLosses(content, beside)],
    kept: [...set].filter((field) => !losses.some((loss) => loss.field === field)),
  };
}

function translate(content: AgentContent, to: FormatId): Written {
  const { agent } = readContent(content);
  // A `muster` file records whose values it holds, so that they go back there untranslated.
  const targets = to === "muster" || content.format === "muster" ? targetsOf(content) : [];
  return FORMATS[to].write({ ...agent, targets }, stemOf(content.files[0].path));
}

function asItIs(content: AgentContent): Written {
  const [definition, ...rest] = content.files;
  const path = ownPath(FORMATS[content.format], definition.path, readContent(content).agent.name);
  return { files: [{ ...definition, path }, ...rest], losses: sidecarLosses(content) };
}

function ownPath(format: AgentFormat, source: string, name: string): string {
  const under = hostFolders(format)
    .map((folder) => foldersUnder(source, folder))
    .find(Boolean);
  const folders = format.scansSubfolders ? (under ?? []).filter((folder) => folder !== "..") : [];
  const segments = [...folders, stemOf(source) || name].map(safeSegment);
  return `${format.folder}/${segments.join("/")}${format.suffix}`;
}

/** The files go out as they are, so only what is in the sidecar can be lost. */
function sidecarLosses(content: AgentContent): Loss[] {
  const { hosts = {}, ...fields } = content.sidecar;
  if (Object.keys(content.sidecar).length === 0) return [];
  const { agent } = readContent(content);
  const format = FORMATS[content.format];
  const inFiles = format.read(content.files).agent;
  const standing = setFields(agent).filter(
    (field) => field in fields && !dequal(agent[field], inFiles[field]),
  );
  const left = new Set([...standing, ...Object.values(hosts).flatMap((keys) => Object.keys(keys))]);
  const { losses } = format.write({ ...agent, hosts, targets: [] }, "agent");
  return losses.filter(({ field }) => left.has(field));
}
