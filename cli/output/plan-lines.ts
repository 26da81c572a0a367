import { structuredPatch } from "diff";
import { FORMAT_LABELS } from "@/lib/formats/format-id";
import type { DesignPlan, FileChange, Plan } from "@/lib/ship/plan";
import { type Line, paragraphs, type Tone, toned } from "./line";
import { lossLines } from "./loss-lines";
import { skillLines } from "./skill-lines";

/** Texts that differ by more than this many lines are shown as replaced whole. */
const MAX_EDITS = 2_000;

const TONES: Record<FileChange["change"], Tone> = {
  create: "green",
  update: "yellow",
  delete: "red",
  unchanged: "dim",
  left: "cyan",
};
const DIFF_TONES: Record<string, Tone> = { "+": "green", "-": "red", "@": "cyan" };

export function planLines(plan: Plan, { hasDiffs }: { hasDiffs: boolean }): Line[] {
  const { target, designs, shared, skills, notes } = plan;
  const fileLines = (file: FileChange): Line[] => [
    ["  ", toned(TONES[file.change], wordFor(file).padEnd(11)), file.path],
    ...(hasDiffs ? diffOf(file) : []).map((line) => [
      "    ",
      toned(DIFF_TONES[line.charAt(0)] ?? "dim", line),
    ]),
  ];
  const losses = designs.flatMap(({ slug, hosts, change }) =>
    (change === "unchanged" ? [] : hosts).flatMap(({ format, losses }) =>
      losses.map((loss) => ({ ...loss, path: `${slug} (${FORMAT_LABELS[format]})` })),
    ),
  );
  return paragraphs(
    [[toned("bold", target.name), "  ", toned("dim", target.address)]],
    designs.flatMap((design): Line[] => [
      [toned("bold", design.slug), "  ", headingOf(design)],
      ...filesOf(design.change === "unchanged" ? [] : [design]).flatMap(fileLines),
    ]),
    shared.length > 0 ? [[toned("bold", "Shared files")], ...shared.flatMap(fileLines)] : [],
    skillLines(skills),
    lossLines(losses),
    ...notes.map((note) => note.split("\n").map((line) => [line])),
  );
}

/** Each once, though two hosts may share one. */
export function filesOf(designs: readonly DesignPlan[]): FileChange[] {
  const files = designs.flatMap(({ hosts }) => hosts.flatMap((host) => host.files));
  return [...new Map(files.map((file) => [file.path, file])).values()];
}

/** The hunks of a unified diff. */
export function diffOf({ before, after }: FileChange): string[] {
  if (before === after) return [];
  const [old, next] = [before ?? "", after ?? ""];
  const patch = structuredPatch("", "", old, next, "", "", {
    context: 3,
    maxEditLength: MAX_EDITS,
  });
  const marked = (mark: string, text: string): string[] =>
    text === "" ? [] : text.split("\n").map((line) => mark + line);
  if (!patch) return [...marked("-", old), ...marked("+", next)];
  return patch.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...lines,
  ]);
}

/** A file that someone has deleted already needs no change, but is not there. */
function wordFor({ change, before, after }: FileChange): string {
  return change === "unchanged" && before === null && after === null ? "gone" : change;
}

function headingOf({ change, from, to, isTesting, refused }: DesignPlan): string {
  const named = (version: number | null): string =>
    version === null ? "the draft" : `version ${version}`;
  if (refused !== null) return "refused";
  const words = {
    install: `install ${named(to)}`,
    upgrade: `${named(from)} to ${named(to)}`,
    roll_back: `roll back from ${named(from)} to ${named(to)}`,
    unchanged: `${named(to)} is there already`,
    uninstall: from === null ? "uninstall" : `uninstall ${named(from)}`,
  }[change];
  return isTesting ? `${words} (in testing)` : words;
}
