import type { Agent } from "@/lib/agent/agent";
import { firstFree, slugify } from "@/lib/text/slugify";
import { contentOf, readContent } from "./agent-content";
import type { Content, SourceFiles } from "./content";
import { convertContent } from "./convert";
import { isAtHome } from "./dialect/write-agent";
import type { Loss, Written } from "./format";
import { FORMAT_LABELS, type FormatId } from "./format-id";
import { FORMATS } from "./formats";
import { safeSegment, segmentsOf, stemOf } from "./paths";

export interface ExportSource {
  label: string;
  content: Content;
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

  const items = converted.map(({ label, content, written }): ExportItem => {
    const clashes = used.has(keyOf(written.files[0].path));
    const { files, losses } = clashes ? moveAside(content, written, to, isTaken) : written;
    used.add(keyOf(files[0].path));
    const { agent, failure } = readContent(content);
    const broken =
      failure && content.format !== to
        ? `It cannot be converted. ${failure.message} ${failure.remedy}`
        : null;
    const refused = broken ?? (allowWider ? null : widening(losses, to));
    return { label, agent, files, losses, refused, awaitsConsent: !broken && refused !== null };
  });
  return { items };
}

/** macOS and Windows tell names apart by neither case nor composition. */
function keyOf(path: string): string {
  return path.normalize("NFC").toLowerCase();
}

function moveAside(
  content: Content,
  written: Written,
  to: FormatId,
  isTaken: (path: string) => boolean,
): Written {
  const format = FORMATS[to];
  const [file, ...rest] = written.files;
  const stem = stemOf(file.path);
  const folder = file.path.slice(0, -(stem + format.suffix).length);
  const isOriginal =
    content.format === to || to === "muster" || isAtHome(readContent(content).agent, to);

  if (isOriginal && format.scansSubfolders) {
    const inside = (name: string) => `${folder}${name}/${stem}${format.suffix}`;
    const parent = slugify(segmentsOf(content.files[0].path).at(-2) ?? "") || "more";
    const subfolder = firstFree(safeSegment(parent), (name) => isTaken(inside(name)));
    // OpenCode's name for an agent is its path, sub-folder included.
    const losses = to === "opencode" ? renamed(written, `${subfolder}/${stem}`) : written.losses;
    return { files: [{ ...file, path: inside(subfolder) }, ...rest], losses };
  }

  const numbered = firstFree(stem, (name) => isTaken(folder + name + format.suffix));
  const moved: SourceFiles = [{ ...file, path: folder + numbered + format.suffix }, ...rest];
  // A file in its own format keeps its bytes. A new one gets a name that hides no other agent.
  const files = content.format === to ? moved : format.edit(moved, { name: numbered });
  const nameIn = ([definition]: SourceFiles) => readContent(contentOf(definition, to)).agent.name;
  const isRenamed = nameIn(files) !== nameIn(written.files) || to === "legion" || to === "skill";
  return { files, losses: isRenamed ? renamed(written, numbered) : written.losses };
}

function renamed({ losses }: Written, name: string): Loss[] {
  const message = `Another agent in this export has the same name, so this one is \`${name}\`.`;
  const others = losses.filter(({ field }) => field !== "name");
  return [{ field: "name", fate: "approximated", message, widens: false }, ...others];
}

function widening(losses: readonly Loss[], to: FormatId): string | null {
  const widenings = losses.filter((loss) => loss.widens).map((loss) => loss.message);
  if (widenings.length === 0) return null;
  return `As ${FORMAT_LABELS[to]} it would be allowed more than it is now. ${widenings.join(" ")}`;
}
