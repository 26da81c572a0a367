import { type Allowance, fullAllowance, isArchive, unpackArchive } from "@/lib/formats/archive";
import { decodeFile } from "@/lib/formats/encoding";
import { segmentsOf } from "@/lib/formats/paths";
import type { RawFile } from "@/lib/formats/source-file";
import { LIMITS } from "@/lib/limits";
import { describeFailure } from "@/lib/result";
import { estimateTokens } from "@/lib/text/tokens";
import type { Pause } from "../pause";
import { groupBy } from "../tally";
import type { Reading } from "./cells";
import { guildPlaceOf, mightBeHistory } from "./guild-paths";
import { readEvents } from "./read-events";
import { readReflection, readTeamGaps } from "./read-gaps";
import { readLog } from "./read-log";

/** A log, a folder or a zip, under the name that it was picked by. */
export interface Source extends Reading {
  name: string;
}

const TOO_LARGE = `The file is larger than ${LIMITS.historyBytes / 2 ** 20} MB, the limit for a log. Split it, or keep its newest lines.`;
const NO_HISTORY =
  "It holds no history. Muster looks for JSON Lines and CSV logs, `runs/*/events.ndjson` with prompts, and `reflections/*.md`.";

export async function readHistory(files: readonly RawFile[], pause: Pause): Promise<Source[]> {
  const sources: Source[] = [];
  const allowance = fullAllowance();
  for (const [name, picked] of groupBy(files, ({ path }) => segmentsOf(path)[0] ?? path)) {
    const readings = await readSource(name, picked, allowance, pause);
    const entries = readings.flatMap((reading) => reading.entries);
    const problems = readings.flatMap((reading) => reading.problems);
    const isEmpty = entries.length + problems.length === 0;
    sources.push(isEmpty ? { name, ...refused(name, NO_HISTORY) } : { name, entries, problems });
  }
  return sources;
}

async function readSource(
  name: string,
  picked: RawFile[],
  allowance: Allowance,
  pause: Pause,
): Promise<Reading[]> {
  const readings: Reading[] = [];
  const files = picked.flatMap((file) => {
    if (!isArchive(file.path)) return file;
    const unpacked = unpackArchive(file, allowance);
    if (unpacked.ok) return unpacked.value;
    readings.push(refused(file.path, describeFailure(unpacked.error)));
    return [];
  });
  const wanted = files
    .filter(({ path }) => path === name || mightBeHistory(path))
    .map((file) => ({ ...file, maxBytes: LIMITS.historyBytes }));
  const bundles = bundleTokens(wanted);
  for (const file of wanted) {
    readings.push(readFile(file, bundles));
    await pause();
  }
  return readings;
}

function readFile(file: RawFile, bundles: ReadonlyMap<string, number>): Reading {
  if (file.bytes.length > LIMITS.historyBytes) return refused(file.path, TOO_LARGE);
  const place = guildPlaceOf(file.path);
  if (!place) return readLog(file);
  const decoded = decodeFile(file);
  if (!decoded.ok) return refused(file.path, describeFailure(decoded.error));
  switch (place.kind) {
    case "events":
      return readEvents(decoded.value, place.run, bundles.get(place.run) ?? null);
    case "reflection":
      return readReflection(decoded.value, place.run);
    case "team":
      return readTeamGaps(decoded.value, place.run);
    case "context":
      return { entries: [], problems: [] };
  }
}

/** For each run, the size of the largest context bundle that a specialist was given. */
function bundleTokens(files: readonly RawFile[]): Map<string, number> {
  const sizes = new Map<string, number>();
  for (const file of files) {
    const place = guildPlaceOf(file.path);
    if (place?.kind !== "context") continue;
    const decoded = decodeFile(file);
    if (!decoded.ok) continue;
    sizes.set(place.run, Math.max(sizes.get(place.run) ?? 0, estimateTokens(decoded.value.text)));
  }
  return sizes;
}

function refused(path: string, message: string): Reading {
  return { entries: [], problems: [{ path, line: 1, message }] };
}
