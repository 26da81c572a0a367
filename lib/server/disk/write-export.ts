import path from "node:path";
import type { Agent } from "@/lib/agent/agent";
import { encodeFile } from "@/lib/formats/encoding";
import type { Loss } from "@/lib/formats/format";
import type { FormatId } from "@/lib/formats/format-id";
import { FORMATS } from "@/lib/formats/formats";
import type { ExportItem } from "@/lib/formats/plan-export";
import type { FileError } from "@/lib/formats/source-file";
import { describeFailure, fail, ok, type Result } from "@/lib/result";
import type { OnProgress } from "./collect-files";
import { updateIndex } from "./update-index";
import { holds, type WrittenFile, writeFiles } from "./write-files";

export interface ExportOptions {
  to: FormatId;
  /** A project's root. */
  root: string;
  force: boolean;
  onProgress?: OnProgress;
}

/** Losses and errors carry their item's label as `path`. The other paths are absolute. */
export interface ExportOutcome {
  /** How many agents now stand in the project. */
  agents: number;
  files: WrittenFile[];
  losses: (Loss & { path: string })[];
  errors: FileError[];
  /** An index that a person wrote, and that therefore lacks these agents. */
  foreignIndex: string | null;
}

/** Writes a planned export into a project. An agent that is refused does not stop the rest. */
export function writeExport(items: readonly ExportItem[], options: ExportOptions): ExportOutcome {
  const files: WrittenFile[] = [];
  const errors: FileError[] = [];
  const entries: { agent: Agent; path: string }[] = [];

  for (const [position, item] of items.entries()) {
    options.onProgress?.(position + 1, items.length);
    if (item.refused !== null) {
      const message =
        item.refused + (item.awaitsConsent ? " Pass --allow-wider to accept that." : "");
      errors.push({ path: item.label, line: 1, message });
      continue;
    }
    const written = writeItem(item, options);
    if (written.ok) {
      files.push(...written.value.files);
      entries.push({ agent: written.value.agent, path: item.files[0].path });
    } else errors.push({ path: item.label, line: 1, message: describeFailure(written.error) });
  }

  let foreignIndex: string | null = null;
  const { index } = FORMATS[options.to];
  if (index && entries.length > 0) {
    const { path: file, outcome } = updateIndex(options.root, index, entries);
    if (!outcome.ok) errors.push({ path: file, line: 1, message: describeFailure(outcome.error) });
    else if (outcome.value === "foreign") foreignIndex = file;
    else files.push({ path: file, changed: outcome.value === "written" });
  }

  const losses = items.flatMap(({ label, losses }) =>
    losses.map((loss) => ({ path: label, ...loss })),
  );
  return { agents: entries.length, files, losses, errors, foreignIndex };
}

/** Gives the agent as its index should list it. */
function writeItem(
  item: ExportItem,
  { to, root, force }: ExportOptions,
): Result<{ files: WrittenFile[]; agent: Agent }> {
  const format = FORMATS[to];
  const files = item.files.map((file) => ({ path: file.path, bytes: encodeFile(file) }));
  const written = writeFiles(root, files, { force });
  if (!written.ok) return written;
  if (!format.index) return ok({ files: written.value, agent: item.agent });

  // An index must point at a file that loads, under the name that the file ended up with.
  const reading = format.read(item.files);
  const isIntact = files.every((file) => holds(path.resolve(root, file.path), file.bytes));
  const failure = isIntact
    ? reading.failure
    : { message: "Its bytes have changed.", remedy: "Check the disk and write it again." };
  if (failure) {
    const problem = `${item.files[0].path} does not read back, so it is left out of the index.`;
    return fail("unreadable", `${problem} ${failure.message}`, failure.remedy);
  }
  return ok({ files: written.value, agent: { ...item.agent, name: reading.agent.name } });
}
