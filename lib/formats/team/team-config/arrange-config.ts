import { isRecord, type Json, type JsonRecord } from "../../json";
import type { Shape } from "../shape/shape";
import type { Arrangement } from "../shape/shaped-file";
import { writtenKeys } from "../shape/written-form";
import { CONFIG_SHAPE } from "./config-schema";

export interface ConfigArrangement extends Arrangement {
  /** Puts the parts of a changed value back where the file has them. */
  restore(value: Json): Json;
}

const TEAM_SHAPE = CONFIG_SHAPE.kind === "record" ? CONFIG_SHAPE.fields.get("team") : undefined;

/** People put `agents` and `coordinator` inside `team`, and `name` or the pattern outside it. */
export function arrangeConfig(file: Json): ConfigArrangement {
  const top = isRecord(file) ? file : {};
  const teamKey = keysIn(CONFIG_SHAPE, top).get("team") ?? "team";
  const written = top[teamKey];
  const team = isRecord(written) ? written : typeof written === "string" ? { name: written } : {};
  const raised = misplaced(CONFIG_SHAPE, team, top).filter(
    (key) => key !== "version" && key !== "team",
  );
  const lowered = misplaced(TEAM_SHAPE, top, team);
  if (raised.length + lowered.length === 0) {
    return { value: file, pathInFile: (path) => path, restore: (value) => value };
  }

  return {
    value: exchanged({ ...top, [teamKey]: team }, teamKey, raised, lowered),
    pathInFile(path) {
      const [first, second] = path.map(String);
      if (first === teamKey && lowered.includes(second ?? "")) return path.slice(1);
      return raised.includes(first ?? "") ? [teamKey, ...path] : path;
    },
    restore(value) {
      const restored = exchanged(isRecord(value) ? value : {}, teamKey, lowered, raised);
      const { [teamKey]: inside, ...outside } = restored;
      if (written === undefined) return { ...(isRecord(inside) && inside), ...outside };
      const isName =
        typeof written === "string" && isRecord(inside) && Object.keys(inside).join() === "name";
      return isName ? { ...restored, [teamKey]: inside.name ?? "" } : restored;
    },
  };
}

function keysIn(shape: Shape | undefined, record: JsonRecord): Map<string, string> {
  return shape?.kind === "record" ? writtenKeys(shape, record) : new Map();
}

/** The keys of `elsewhere` that belong to `shape`, and that `home` lacks. */
function misplaced(shape: Shape | undefined, elsewhere: JsonRecord, home: JsonRecord): string[] {
  const atHome = keysIn(shape, home);
  return [...keysIn(shape, elsewhere)].flatMap(([field, key]) => (atHome.has(field) ? [] : [key]));
}

function exchanged(
  top: JsonRecord,
  teamKey: string,
  up: readonly string[],
  down: readonly string[],
): JsonRecord {
  const team = top[teamKey];
  const inside = Object.entries(isRecord(team) ? team : {});
  const outside = Object.entries(top);
  const nextTeam = Object.fromEntries([
    ...inside.filter(([key]) => !up.includes(key)),
    ...outside.filter(([key]) => down.includes(key)),
  ]);
  return Object.fromEntries([
    ...outside.filter(([key]) => !down.includes(key)),
    [teamKey, nextTeam],
    ...inside.filter(([key]) => up.includes(key)),
  ]);
}
