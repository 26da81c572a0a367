import { neededFormulas } from "@/lib/ship/formula-config/needed-formulas";
import { firstFree, slugify } from "@/lib/text/slugify";
import { readContent } from "./agent-content";
import type { AgentContent, SourceFiles } from "./content";
import { convertContent } from "./convert";
import { isAtHome } from "./dialect/write-agent";
import {
  type ExportItem,
  type ExportOptions,
  type ExportSource,
  keyOf,
  refusalOf,
} from "./export-item";
import type { Loss, Written } from "./format";
import { type AnyFormatId, FORMAT_LABELS, type FormatId, isAgentFormat } from "./format-id";
import { FORMATS } from "./formats";
import { completeGuildItem } from "./guild/complete-item";
import { asProposed, isProposed } from "./guild/places";
import { safeSegment, segmentsOf, stemOf } from "./paths";
import { idOf, isKnownByName, type NamedAgent, sharedNameLosses } from "./shared-names";

const AGENTS_FOLDER = /^(?:sub)?agents?$/i;

type AgentSource = ExportSource<AgentContent>;

/** Converts each agent, and gives every one a path of its own inside the project. */
export function planAgentExport(
  sources: readonly AgentSource[],
  to: AnyFormatId,
  { allowWider, isTaken: isOutside }: ExportOptions,
): ExportItem[] {
  if (!isAgentFormat(to)) return sources.map((source) => noTeam(source, to));
  const converted = sources.map((source) => ({
    ...source,
    written: convert(source, to),
  }));
  // A path made up for a clash must not take one that a later file has by right.
  const reserved = new Set(converted.map(({ written }) => keyOf(written.files[0].path)));
  const used = new Set<string>();
  const isUsed = (path: string) => used.has(keyOf(path)) || isOutside?.(path) === true;
  const isTaken = (path: string) => reserved.has(keyOf(path)) || isUsed(path);

  const items = converted.map(({ written, ...source }): ExportItem => {
    const { label, content } = source;
    const clashes = isUsed(written.files[0].path);
    const { files, losses } = clashes ? moveAside(source, written, to, isTaken) : written;
    used.add(keyOf(files[0].path));
    const { agent, failure } = readContent(content);
    const refusal = refusalOf(content.format === to ? null : failure, losses, to, allowWider);
    const indexed = [{ agent, path: files[0].path }];
    const formulas = neededFormulas([agent]);
    const item: ExportItem = { label, kind: "agent", indexed, files, losses, formulas, ...refusal };
    return to === "guild" ? completeGuildItem(item, agent, source.standing) : item;
  });
  if (!isKnownByName(to) || items.length < 2) return items;

  const named = items.map((item, at) => nameOf(item, to, sources[at]?.content.format !== to));
  const shared = sharedNameLosses(named, to);
  return items.map((item, at) => ({ ...item, losses: [...(shared[at] ?? []), ...item.losses] }));
}

/** Converting a file registers nothing: one that Guild holds as proposed stays so. */
function convert({ content, beside, standing }: AgentSource, to: FormatId): Written {
  const written = convertContent(content, to, beside);
  const waits = standing ? !standing.isLive : isProposed(content.files[0].path);
  return to === "guild" && waits ? { ...written, files: asProposed(written.files) } : written;
}

function noTeam({ label, content: { files } }: AgentSource, to: AnyFormatId): ExportItem {
  const refused = `This is one agent, and ${FORMAT_LABELS[to]} is a format for teams. Choose a format for agents, such as \`claude\`, or make it a member of a team.`;
  return { label, kind: "agent", indexed: [], files, losses: [], refused, awaitsConsent: false };
}

function nameOf(item: ExportItem, to: FormatId, isConverted: boolean): NamedAgent {
  const { label, indexed, files, losses, refused } = item;
  if (refused !== null) return { label, id: "" };
  // A conversion reports any change of name, which spares reading most new files back.
  const isKept = isConverted && !losses.some(({ field }) => field === "name");
  return { label, id: isKept && indexed[0] ? indexed[0].agent.name : idOf(files[0], to) };
}

function moveAside(
  source: AgentSource,
  written: Written,
  to: FormatId,
  isTaken: (path: string) => boolean,
): Written {
  const { content } = source;
  const format = FORMATS[to];
  const [file, ...rest] = written.files;
  const stem = stemOf(file.path);
  const folder = file.path.slice(0, -(stem + format.suffix).length);
  const isOwn = content.format === to;
  const movedTo = (path: string): SourceFiles => [{ ...file, path }, ...rest];
  const reported = (files: SourceFiles): Written => {
    const id = idOf(files[0], to);
    const message = `Another agent in this export has the same name, so this one is \`${id}\`.`;
    return { files, losses: id === idOf(file, to) ? written.losses : onName(written, message) };
  };

  const isOriginal = isOwn || isAtHome(readContent(content).agent, to);
  if (isOriginal && format.scansSubfolders && to !== "muster") {
    const inside = (name: string) => `${folder}${name}/${stem}${format.suffix}`;
    const subfolder = firstFree(subfolderFor(source, folder), (name) => isTaken(inside(name)));
    return reported(movedTo(inside(subfolder)));
  }

  const numbered = firstFree(stem, (name) => isTaken(folder + name + format.suffix));
  const files = movedTo(folder + numbered + format.suffix);
  if (to === "muster") return { files, losses: written.losses };
  // A new file gets a name that hides no other agent. One in its own format keeps its bytes.
  if (!isOwn) return reported(format.edit(files, { name: numbered }));
  if (to !== "legion" && to !== "skill") return reported(files);
  const message = `Its path is taken, so it is filed under \`${numbered}\`. Give it that name too.`;
  return { files, losses: onName(written, message) };
}

/** The plugin or project that it came from, or else its label. A host's own folders say nothing. */
function subfolderFor({ label, content }: AgentSource, destination: string): string {
  const known = [content.format, ...segmentsOf(destination)];
  const origin = segmentsOf(content.files[0].path)
    .slice(0, -1)
    .findLast(
      (name) => !name.startsWith(".") && !AGENTS_FOLDER.test(name) && !known.includes(name),
    );
  return safeSegment(slugify(origin ?? "") || slugify(stemOf(label)) || "more");
}

function onName({ losses }: Written, message: string): Loss[] {
  const others = losses.filter(({ field }) => field !== "name");
  return [{ field: "name", fate: "approximated", message, widens: false }, ...others];
}
