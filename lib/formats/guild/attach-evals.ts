import type { TriggerCase } from "@/lib/agent/agent";
import { triggerCaseId } from "@/lib/agent/compose/trigger-cases";
import { readEvals } from "@/lib/behaviour/files/read-evals";
import { firstFree } from "@/lib/text/slugify";
import type { AgentContent } from "../content";
import { textOf } from "../json";
import { segmentsOf, stemOf } from "../paths";
import type { FileError, RawFile } from "../source-file";
import { isProposed, mightBeEvals, skillFolder } from "./places";

const UNREADABLE =
  "The file has no `should_trigger` or `should_not_trigger` list that Muster can read, so its agent comes without cases. Mend the JSON.";

/** Gives each Guild agent the trigger cases that an export left in its skill's evals.json. */
export function attachEvals<Found extends { content: AgentContent }>(
  found: readonly Found[],
  files: readonly RawFile[],
): { found: Found[]; used: Set<string>; errors: FileError[] } {
  const { attach, used, errors } = evalsAmong(files);
  return { found: found.map(attach), used, errors };
}

/** The same for one agent at a time. `used` and `errors` fill as agents are given their cases. */
export function evalsAmong(files: readonly RawFile[]) {
  const evals = new Map(
    files.filter(({ path }) => mightBeEvals(path)).map((file) => [plain(file.path), file]),
  );
  const used = new Set<string>();
  const errors: FileError[] = [];
  function attach<Found extends { content: AgentContent }>(one: Found): Found {
    const { content } = one;
    const file = content.format === "guild" && evals.get(evalsPathOf(content.files[0].path));
    if (!file) return one;
    used.add(file.path);
    const triggerCases = casesIn(file);
    if (!triggerCases) errors.push({ path: file.path, line: 1, message: UNREADABLE });
    if (!triggerCases?.length) return one;
    return { ...one, content: { ...content, sidecar: { ...content.sidecar, triggerCases } } };
  }
  return { attach, used, errors };
}

function plain(path: string): string {
  return segmentsOf(path).join("/");
}

function evalsPathOf(definition: string): string {
  const proposed = isProposed(definition);
  const guildFolder = segmentsOf(definition).slice(0, proposed ? -3 : -2);
  const skill = segmentsOf(skillFolder(stemOf(definition), proposed)).slice(1);
  return [...guildFolder, ...skill, "evals.json"].join("/");
}

function casesIn(file: RawFile): TriggerCase[] | undefined {
  const ids = new Set<string>();
  return readEvals(file)?.rows.flatMap(({ cells }) => {
    const prompt = textOf(cells.input);
    if (prompt === null) return [];
    const shouldTrigger = cells.shouldTrigger === true;
    const wanted = textOf(cells.id) ?? triggerCaseId(prompt, shouldTrigger);
    const id = firstFree(wanted, (candidate) => ids.has(candidate));
    ids.add(id);
    return { id, prompt, shouldTrigger, confirmed: true };
  });
}
