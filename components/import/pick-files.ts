import type { RawFile } from "@/lib/formats/source-file";
import { LIMITS } from "@/lib/limits";
import { slugify } from "@/lib/text/slugify";

export interface Picked {
  files: RawFile[];
  /** The paths that were chosen one by one, not found in a folder. */
  named: string[];
  /** Files that were never read, because their names show that they are no definitions. */
  passedOver: number;
}

export interface Located {
  path: string;
  file: File;
}

const IGNORED_FOLDERS = /(^|\/)(node_modules|\.git)(\/|$)/;

export function fromInput(files: FileList): Promise<Picked> {
  return read(locateInput(files));
}

export async function fromDrop(dropped: DataTransfer): Promise<Picked> {
  return read(await locateDrop(dropped));
}

export function locateInput(files: FileList): Located[] {
  return [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

export async function locateDrop({ items, files }: DataTransfer): Promise<Located[]> {
  // Entries must be taken before the first await, after which the browser withdraws them.
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return locateInput(files);
  return (await Promise.all(entries.map(walk))).flat();
}

export function fromText(text: string): Picked {
  const isToml = /^developer_instructions\s*=/m.test(text) && !text.trimStart().startsWith("---");
  // Some formats take the agent's name from its file, so two pastes must not share one.
  const [, name] =
    text.match(/^name\s*[:=](.+)/m) ?? text.match(/^description\s*[:=]((?:\s+\S+){1,4})/m) ?? [];
  const isYaml =
    /^(?:muster|team):/m.test(text) && !/^---[^\S\n]*\n[\s\S]*\n---/.test(text.trimStart());
  const path = `${slugify(name ?? "") || "pasted"}.${isToml ? "toml" : isYaml ? "yaml" : "md"}`;
  return { files: [{ path, bytes: new TextEncoder().encode(text) }], named: [path], passedOver: 0 };
}

async function walk(entry: FileSystemEntry): Promise<Located[]> {
  const path = entry.fullPath.slice(1);
  if (isFile(entry)) return [{ path, file: await new Promise(entry.file.bind(entry)) }];
  if (!isFolder(entry) || IGNORED_FOLDERS.test(path)) return [];
  const reader = entry.createReader();
  const found: Located[][] = [];
  // A reader gives a hundred entries at a time, and none once it is through.
  while (true) {
    const batch: FileSystemEntry[] = await new Promise(reader.readEntries.bind(reader));
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.map(walk))));
  }
}

function isFile(entry: FileSystemEntry): entry is FileSystemFileEntry {
  return entry.isFile;
}

function isFolder(entry: FileSystemEntry): entry is FileSystemDirectoryEntry {
  return entry.isDirectory;
}

async function read(all: Located[]): Promise<Picked> {
  const [{ worthReading }, { isArchive }] = await Promise.all([
    import("@/lib/formats/discover"),
    import("@/lib/formats/archive"),
  ]);
  const isNamed = (path: string) => !path.includes("/");
  const isWorthReading = worthReading(all.map(({ path }) => path));
  const wanted = all
    .filter(({ path }) => isNamed(path) || (isWorthReading(path) && !IGNORED_FOLDERS.test(path)))
    .sort((a, b) => (a.path < b.path ? -1 : 1))
    // One byte over the limit is enough for the server to refuse a file by name.
    .map(({ path, file }) => ({
      path,
      blob: isArchive(path) ? file : file.slice(0, LIMITS.fileBytes + 1),
    }));
  if (wanted.reduce((sum, { blob }) => sum + blob.size, 0) > LIMITS.archiveBytes) {
    throw new Error("That is over the limit of 100 MB an import. Bring it in smaller parts.");
  }
  const files = await Promise.all(
    wanted.map(async ({ path, blob }) => ({
      path,
      bytes: new Uint8Array(await blob.arrayBuffer()),
    })),
  );
  return {
    files,
    named: files.map(({ path }) => path).filter(isNamed),
    passedOver: all.length - wanted.length,
  };
}
