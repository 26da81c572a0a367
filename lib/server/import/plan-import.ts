import { z } from "zod";
import type { DesignKind } from "@/lib/design/design-kind";
import { type Match, matchImports } from "@/lib/design/match-imports";
import { fullAllowance, isArchive, unpackArchive } from "@/lib/formats/archive";
import { discoverKeeping } from "@/lib/formats/discover";
import { ANY_FORMAT_IDS } from "@/lib/formats/format-id";
import type { FileError, RawFile } from "@/lib/formats/source-file";
import { type LazyList, mapLazily } from "@/lib/lazy-list";
import { describeFailure } from "@/lib/result";
import { slugFor } from "@/lib/text/slug-for";
import { firstFree } from "@/lib/text/slugify";
import type { Db } from "../database/client";
import { orderedId } from "../database/ordered-id";
import { takenSlugs } from "../design/free-slug";
import type { ImportStep } from "./import-step";
import { type IncomingFile, incomingAgent, incomingTeam } from "./incoming-file";

export const importInputSchema = z.object({
  /** Each path is remembered as the file's source. Zips are unpacked. */
  files: z.array(
    z.object({
      path: z.string().min(1),
      bytes: z.custom<Uint8Array>((bytes) => bytes instanceof Uint8Array),
    }),
  ),
  /** The paths that the person picked one by one, which are refused rather than skipped. */
  named: z.array(z.string()).default([]),
  /** The paths of definitions that the person unticked in the preview. */
  leftOut: z.array(z.string()).optional(),
  from: z.enum(ANY_FORMAT_IDS).optional(),
  adopt: z.boolean().default(false),
});

export interface ImportPlan {
  /** Each holds a whole file, so take them one by one. */
  steps: LazyList<ImportStep>;
  errors: FileError[];
  skipped: string[];
}

type Decision = Omit<ImportStep, "sourcePath" | "content" | "adopt">;
type Known = Awaited<ReturnType<typeof knownDesigns>>[number];

/** What importing these files would create, change and refuse. Writes nothing. */
export async function planImport(
  db: Db,
  { files, named, leftOut, from, adopt }: z.output<typeof importInputSchema>,
): Promise<ImportPlan> {
  const unpacked = unpack(files);
  const { found, teams, errors, skipped } = discoverKeeping(
    unpacked.files,
    { from, named: new Set(named) },
    incomingAgent,
  );
  const taken = await takenSlugs(db);
  const unticked = new Set(leftOut);
  const isWanted = ({ sourcePath }: IncomingFile): boolean => !unticked.has(sourcePath);
  const planned = [
    ...planSteps(found.filter(isWanted), await knownDesigns(db, "agent"), taken),
    ...planSteps(teams.map(incomingTeam).filter(isWanted), await knownDesigns(db, "team"), taken),
  ];
  const steps = mapLazily(planned, ({ file, ...decision }) => ({
    sourcePath: file.sourcePath,
    content: file.read(),
    ...decision,
    adopt,
  }));
  const unread = errors.map(({ path, line, message }) => ({ path, line, message }));
  return { steps, errors: [...unpacked.errors, ...unread], skipped };
}

/** For files and designs of one kind. The slugs that it gives out are added to `taken`. */
function planSteps(
  incoming: readonly IncomingFile[],
  designs: readonly Known[],
  taken: Set<string>,
): (Decision & { file: IncomingFile })[] {
  const matches = matchImports(incoming, designs);
  const holders = new Map(
    designs
      .filter(({ archived }) => !archived)
      .map(({ kind, name, slug }) => [name, `the ${kind} ${slug}`]),
  );

  return incoming.map((file) => {
    const match = matches.get(file);
    if (match) return { file, ...planUpdate(file, match) };

    const wanted = slugFor(file.name || stemOf(file.sourcePath));
    const slug = firstFree(wanted, (candidate) => taken.has(candidate));
    const twin = file.name ? holders.get(file.name) : undefined;
    taken.add(slug);
    if (!twin) holders.set(file.name, file.sourcePath);
    const notes = [];
    if (twin) {
      notes.push(
        `It shares the name "${file.name}" with ${twin}. Both are kept; this one is ${slug}.`,
      );
    } else if (slug !== wanted) {
      notes.push(`The address ${wanted} is taken, so this one is ${slug}.`);
    }
    return { file, designId: orderedId(), slug, action: "create", replaces: false, notes };
  });
}

function unpack(files: readonly RawFile[]): { files: RawFile[]; errors: FileError[] } {
  const errors: FileError[] = [];
  const allowance = fullAllowance();
  const unpacked = files.flatMap((file) => {
    if (!isArchive(file.path)) return file;
    const entries = unpackArchive(file, allowance);
    if (entries.ok) return entries.value;
    errors.push({ path: file.path, line: 1, message: describeFailure(entries.error) });
    return [];
  });
  return { files: unpacked, errors };
}

async function knownDesigns(db: Db, kind: DesignKind) {
  const drafts = await db.draft.findMany({
    where: { design: { kind } },
    orderBy: { id: "asc" },
    select: {
      name: true,
      filesHash: true,
      design: {
        select: {
          id: true,
          kind: true,
          slug: true,
          sourcePath: true,
          importedHash: true,
          importedName: true,
          archivedAt: true,
        },
      },
    },
  });
  return drafts.map(({ name, filesHash: draftHash, design }) => ({
    ...design,
    name,
    archived: design.archivedAt !== null,
    fingerprints: design.importedHash ? [design.importedHash, draftHash] : [draftHash],
  }));
}

function planUpdate(file: IncomingFile, { design, by }: Match<Known>): Decision {
  const unchanged = file.fingerprints.some((hash) => design.fingerprints.includes(hash));
  const hasKnownName = [design.name, design.importedName].includes(file.name);
  // A file with no folder, as from a drop or a paste, may be another agent under the same file name.
  const isSureMatch = by === "path" && hasKnownName && file.sourcePath.includes("/");
  const replaces = !unchanged && !isSureMatch;
  const notes = [];
  if (replaces) {
    notes.push(`It matches ${design.slug} by ${by}. The present draft is kept as a version.`);
  }
  if (design.archived) notes.push(`${design.slug} is archived, and stays so.`);
  const action = unchanged ? "unchanged" : "update";
  return { designId: design.id, slug: design.slug, action, replaces, notes };
}

function stemOf(path: string): string {
  return path.replace(/^.*\//, "").replace(/\..*$/, "");
}
