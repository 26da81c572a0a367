import { segmentsOf } from "@/lib/formats/paths";

/** The files of a `.guild/` folder that tell of past runs. Each captures the run's name. */
const PLACES = [
  ["events", /(?:^|\/)([^/]+)\/events\.(?:ndjson|jsonl)$|^events\.ndjson$/],
  ["reflection", /(?:^|\/)reflections\/([^/]+)\.md$/],
  ["team", /(?:^|\/)team\/([^/]+)\.ya?ml$/],
  ["context", /(?:^|\/)context\/([^/]+)\/[^/]+\.md$/],
] as const;

export interface GuildPlace {
  kind: (typeof PLACES)[number][0];
  run: string;
}

export function guildPlaceOf(path: string): GuildPlace | null {
  const plain = segmentsOf(path).join("/");
  if (plain.endsWith("events.jsonl") && !/(?:^|\/)runs\/[^/]+\/[^/]+$/.test(plain)) return null;
  for (const [kind, pattern] of PLACES) {
    const found = pattern.exec(plain);
    if (found) return { kind, run: found[1] ?? "" };
  }
  return null;
}

/** Whether a file that was met in a folder or a zip is worth reading. */
export function mightBeHistory(path: string): boolean {
  if (guildPlaceOf(path)) return true;
  const isGuilds = segmentsOf(path).some((name) => name === ".guild" || name === "runs");
  return !isGuilds && /\.(?:jsonl|ndjson|csv|tsv)$/i.test(path);
}
