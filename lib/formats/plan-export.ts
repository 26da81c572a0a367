import type { Agent } from "@/lib/agent/agent";
import { firstFree, slugify } from "@/lib/text/slugify";
import { readContent } from "./agent-content";
import type { AgentContent, SourceFiles } from "./content";
import { convertContent } from "./convert";
import { isAtHome } from "./dialect/write-agent";
import type { Loss, Written } from "./format";
import { FORMAT_LABELS, type FormatId } from "./format-id";
import { FORMATS } from "./formats";
import { safeSegment, segmentsOf, stemOf } from "./paths";
import { idOf, isKnownByName, type NamedAgent, sharedNameLosses } from "./shared-names";

export interface ExportSource {
  label: string;
  content: AgentContent;
  /** What else a skill's folder holds, where that is known. */
  beside?: readonly string[] | undefined;
}

export interface ExportItem {
  label: string;
  agent: Agent;
  files: SourceFiles;
  losses: Loss[];
  /** Why it must not be written. */
  refused: string | null;
  /** Whether accepting wider access would lift the refusal. */
  awaitsConsent: boolean;
}

const AGENTS_FOLDER = /^(?:sub)?agents?$/i;

/** Converts each source, and gives every one a path of its own inside the project. */
export function planExport(
  sources: readonly ExportSource[],
  to: FormatId,
  { allowWider }: { allowWider: boolean },
): { items: ExportItem[] } {
  const converted = sources.map((source) => ({
    ...source,
    written: convertContent(source.content, to, source.beside),
  }));
  // A path made up for a clash must not take one that a later file has by right.
  const reserved = new Set(converted.map(({ written }) => keyOf(written.files[0].path)));
  const used = new Set<string>();
  const isTaken = (path: string) => reserved.has(keyOf(path)) || used.has(keyOf(path));

  const items = converted.map(({ written, ...source }): ExportItem => {
    const { label, content } = source;
    const clashes = used.has(keyOf(written.files[0].path));
    const { files, losses } = clashes ? moveAside(source, written, to, isTaken) : written;
    used.add(keyOf(files[0].path));
    const { agent, failure } = readContent(content);
    const broken =
      failure && content.format !== to
        ? `It cannot be converted. ${failure.message} ${failure.remedy}`
        : null;
    const refused = broken ?? (allowWider ? null : widening(losses, to));
    return { label, agent, files, losses, refused, awaitsConsent: !broken && refused !== null };
  });
  if (!isKnownByName(to)) return { items };

  const named = items.map((item, at) => nameOf(item, to, sources[at]?.content.format !== to));
  const shared = sharedNameLosses(named, to);
  return {
    items: items.map((item, at) => ({ ...item, losses: [...(shared[at] ?? []), ...item.losses] })),
  };
}

function nameOf(item: ExportItem, to: FormatId, isConverted: boolean): NamedAgent {
  const { label, agent, files, losses, refused } = item;
  if (refused !== null) return { label, id: "" };
  // A conversion reports any change of name, which spares reading most new files back.
  const isKept = isConverted && !losses.some(({ field }) => field === "name");
  return { label, id: isKept ? agent.name : idOf(files[0], to) };
}

/** macOS and Windows tell names apart by neither case nor composition. */
function keyOf(path: string): string {
  return path.normalize("NFC").toLowerCase();
}

function moveAside(
  source: ExportSource,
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
function subfolderFor({ label, content }: ExportSource, destination: string): string {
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

function widening(losses: readonly Loss[], to: FormatId): string | null {
  const widenings = losses.filter((loss) => loss.widens).map((loss) => loss.message);
  if (widenings.length === 0) return null;
  return `As ${FORMAT_LABELS[to]} it would be allowed more than it is now. ${widenings.join(" ")}`;
}
