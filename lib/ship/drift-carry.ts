import { dequal } from "dequal";
import { readContent } from "@/lib/formats/agent-content";
import type { Content, SourceFiles } from "@/lib/formats/content";
import { type AnyFormatId, isAgentFormat, isTeamFormat } from "@/lib/formats/format-id";
import type { SourceFile } from "@/lib/formats/source-file";
import { readTeam } from "@/lib/formats/team/team-content";
import { mergeContent } from "@/lib/release/merge-content";
import { fail, ok, type Result } from "@/lib/result";
import { carryToAgent } from "./drift-agent";
import type { Carried } from "./drift-fields";
import { carryToMembers, carryToTeam } from "./drift-team";
import { allSavedLike, hasMergeMarkers, isSameText } from "./drift-text";

/** One installation's files, as recorded and as they now are. The definition comes first. */
export interface DiskChange {
  format: AnyFormatId;
  base: SourceFiles;
  disk: SourceFiles;
  /** What a team's paths continue, where they are known to be its draft's own. */
  root: string | null;
}

const NOT_KEPT = "will go when the file is next written.";

/** Merges a change on disk with the draft, three-way. Where they clash, `ours` has the draft's side. */
export function carryChange(draft: Content, change: DiskChange): Result<Carried<Content>> {
  const unmerged = change.disk.find(
    ({ path, text }) =>
      hasMergeMarkers(text) &&
      !change.base.some((was) => was.path === path && hasMergeMarkers(was.text)),
  );
  if (unmerged) {
    const message = `\`${unmerged.path}\` holds git's conflict markers.`;
    return fail("conflict", message, "Finish the merge in git, and pull again.");
  }
  if (change.disk[0].text.trim() === "") {
    const message = `\`${change.disk[0].path}\` is empty, as after a save that failed.`;
    return fail("unreadable", message, "Restore it or delete it, and pull again.");
  }
  const root = draft.kind === "agent" ? "" : (change.root ?? rootOf(draft, change));
  if (change.format === draft.format && root !== null) return ok(mergeFiles(draft, change, root));

  const carried = carryConverted(draft, change);
  if (!carried.ok) return carried;
  const { theirs, notes } = carried.value;
  if (notes.length > 0) {
    return ok({ ...carried.value, notes: [...notes, `What did not come back ${NOT_KEPT}`] });
  }
  const nothing = `The edit changes nothing that the draft holds, and ${NOT_KEPT}`;
  return dequal(theirs, draft) ? ok({ ...carried.value, notes: [nothing] }) : carried;
}

function carryConverted(draft: Content, change: DiskChange): Result<Carried<Content>> {
  const { format, base, disk } = change;
  if (draft.kind === "team" && isTeamFormat(format)) return carryToTeam(draft, format, base, disk);
  if (!isAgentFormat(format)) throw new Error(`An agent was recorded as ${format}.`);
  if (draft.kind === "agent") return carryToAgent(draft, format, base[0], disk[0]);
  return carryToMembers(draft, format, editsIn(change));
}

function editsIn({ base, disk }: DiskChange): { base: SourceFile; disk: SourceFile }[] {
  return base.flatMap((was) => {
    const is = disk.find(({ path }) => path === was.path);
    return is && !isSameText(was.text, is.text) ? { base: was, disk: is } : [];
  });
}

/** An install may add files to a bundle. Unless one of those was edited, it merges as text. */
function rootOf({ files }: Content, change: DiskChange): string | null {
  const { path } = change.base[0];
  const root = path.endsWith(files[0].path)
    ? path.slice(0, -files[0].path.length)
    : path.slice(0, path.lastIndexOf("/") + 1);
  const own = new Set([path, ...files.map((file) => root + file.path)]);
  return editsIn(change).every(({ base }) => own.has(base.path)) ? root : null;
}

function mergeFiles(draft: Content, change: DiskChange, root: string): Carried<Content> {
  const [definition, ...others] = draft.files;
  // Each side takes the draft's paths, line ends and encoding, so that only its words can differ.
  const asDraft = ([first, ...rest]: SourceFiles): Content => {
    const bundled = rest.map((file) => ({ ...file, path: file.path.slice(root.length) }));
    const own = { ...first, path: definition.path };
    const files: SourceFiles = [own, ...(draft.kind === "agent" ? others : bundled)];
    return allSavedLike({ ...draft, files }, draft);
  };
  const merged = mergeContent(asDraft(change.base), draft, asDraft(change.disk));
  const { failure } =
    merged.ours.kind === "agent" ? readContent(merged.ours) : readTeam(merged.ours);
  const notes = failure
    ? [`The draft now needs mending. ${failure.message} ${failure.remedy}`]
    : [];
  return { ...merged, notes };
}
