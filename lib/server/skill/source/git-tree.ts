import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { LIMITS } from "@/lib/limits";
import { ok, type Result } from "@/lib/result";
import { filesUnder } from "../../disk/files-under";
import { type GitCall, runGit, tooLarge } from "./run-git";
import { type Tree, type TreeEntry, tooManyEntries } from "./tree";

const TIME_LIMIT_MS = 60_000;
const WEIGH_EVERY_MS = 250;
const ENTRY = /^(\d+) \w+ (\w+) +(\d+|-)\t(.*)$/s;
const KINDS: Record<string, TreeEntry["kind"]> = {
  "100755": "executable",
  "120000": "link",
  "160000": "submodule",
};

export interface Repository {
  /** A URL, or `user@host:path`. */
  address: string;
  ref: string | null;
  signsIn: boolean;
}

/** The newest commit of a repository. */
export type OpenRepository = (repository: Repository) => Promise<Result<Tree>>;

/**
 * Lends a way to read repositories, each cloned once however many skills it has. Nothing is checked
 * out, so none of a repository's filters, links or submodules can act.
 */
export async function withRepositories<T>(
  use: (open: OpenRepository) => Promise<T>,
  deadline = (): AbortSignal => AbortSignal.timeout(TIME_LIMIT_MS),
): Promise<T> {
  const trees = new Map<string, Promise<Result<Tree>>>();
  const scratch: string[] = [];
  async function open(repository: Repository): Promise<Result<Tree>> {
    const cwd = fs.mkdtempSync(path.join(os.tmpdir(), "muster-skill-"));
    scratch.push(cwd);
    const call = (): GitCall => ({ cwd, signsIn: repository.signsIn, signal: deadline() });
    const cloned = await clone(repository, call());
    return cloned.ok ? ok(treeOf(call)) : cloned;
  }
  try {
    return await use((repository) => {
      const key = JSON.stringify(repository);
      const tree = trees.get(key) ?? open(repository);
      trees.set(key, tree);
      return tree;
    });
  } finally {
    for (const cwd of scratch) fs.rmSync(cwd, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function clone({ address, ref }: Repository, call: GitCall): Promise<Result<unknown>> {
  const overweight = new AbortController();
  const scales = setInterval(() => {
    if (weightOf(call.cwd) > LIMITS.archiveBytes) overweight.abort();
  }, WEIGH_EVERY_MS);
  const options = ["--bare", "--depth=1", "--no-local", "--no-tags", "--template=", "--quiet"];
  const cloned = await runGit(
    ["clone", ...options, ...(ref ? [`--branch=${ref}`] : []), "--", address, "clone"],
    { ...call, signal: AbortSignal.any([call.signal, overweight.signal]) },
  );
  clearInterval(scales);
  return overweight.signal.aborted ? tooLarge() : cloned;
}

function weightOf(folder: string): number {
  return filesUnder(`${folder}/`)
    .map((file) => fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0)
    .reduce((sum, size) => sum + size, 0);
}

function treeOf(call: () => GitCall): Tree {
  const objects = new Map<string, string>();
  return {
    async list(folder) {
      const args = ["--git-dir=clone", "ls-tree", "-r", "-z", "--long", "HEAD", "--"];
      const listed = await runGit(folder === "" ? args : [...args, `./${folder}`], call());
      if (!listed.ok) return listed;
      const lines = listed.value.toString().split("\0").slice(0, -1);
      if (lines.length > LIMITS.archiveEntries) return tooManyEntries();
      return ok(
        lines.map((line) => {
          const [, mode = "", object = "", size, file = ""] = ENTRY.exec(line) ?? [];
          objects.set(file, object);
          return { path: file, kind: KINDS[mode] ?? "file", size: Number(size) || 0 };
        }),
      );
    },
    async read(entries) {
      if (entries.length === 0) return ok([]);
      const input = entries.map((entry) => `${objects.get(entry.path)}\n`).join("");
      const read = await runGit(["--git-dir=clone", "cat-file", "--batch"], { ...call(), input });
      if (!read.ok) return read;
      // Each is a line that describes it, its bytes and a line end.
      let at = 0;
      return ok(
        entries.map(({ size }) => {
          const start = read.value.indexOf("\n", at) + 1;
          at = start + size + 1;
          return read.value.subarray(start, start + size);
        }),
      );
    },
  };
}
