import { dequal } from "dequal";
import type { Member } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import { isRecord, type Json, type JsonRecord } from "../../json";
import type { YamlPath } from "../../syntax/yaml-document";
import type { Misfit } from "../shape/read-shape";
import { writtenPath } from "../shape/written-form";
import { CONFIG_SHAPE } from "./config-schema";

/*
 * Keys that the table does not have are kept under `hosts["team-config"]` of their member or of the
 * team: by name, or where they are nested by a JSON Pointer such as `/handoff_rules/0/priority`.
 */
const HOST = "team-config";

/** By the member's index, with the team's own under null. */
export function ownKeysIn(misfits: readonly Misfit[]): Map<number | null, Team["hosts"]> {
  const found = new Map<number | null, [string, Json][]>();
  for (const { kind, path, value } of misfits) {
    if (kind !== "unknown-key") continue;
    const seat = path[0] === "agents" && typeof path[1] === "number" ? path[1] : null;
    const entries = found.get(seat) ?? [];
    entries.push([nameOf(path.slice(seat === null ? 0 : 2)), value]);
    found.set(seat, entries);
  }
  return new Map(
    [...found].map(([seat, entries]) => [seat, { [HOST]: Object.fromEntries(entries) }]),
  );
}

/** `written` with the keys of `part` in place of those of `former`, which is undefined for a new one. */
export function withOwnKeys(
  written: Json,
  at: YamlPath,
  part: Team | Member,
  former: Team | Member | undefined,
): Json {
  const before = new Map(Object.entries(former?.hosts[HOST] ?? {}));
  const after = new Map(Object.entries(part.hosts[HOST] ?? {}));
  let result = written;
  for (const name of new Set([...before.keys(), ...after.keys()])) {
    const path = pathOf(name);
    // In a list, a key has moved with its item, while its pointer has not.
    const isInList = former !== undefined && path.slice(0, -1).some((step) => /^\d+$/.test(step));
    if (isInList || dequal(before.get(name), after.get(name))) continue;
    const parent = writtenPath(CONFIG_SHAPE, result, [...at, ...path.slice(0, -1)]);
    result = withEntry(result, parent, (record) => {
      const key = path.at(-1) ?? "";
      const value = after.get(name);
      const { [key]: taken, ...rest } = record;
      if (value === undefined) return rest;
      return Object.hasOwn(record, key) && !before.has(name) ? record : { ...record, [key]: value };
    });
  }
  return result;
}

/** Where the key with this name is in the file, from its member or the top. */
export function pathOf(name: string): string[] {
  if (!name.startsWith("/")) return [name];
  return name
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}

function nameOf(path: YamlPath): string {
  const steps = path.map(String);
  if (steps.length === 1 && !steps.join().startsWith("/")) return steps.join();
  return steps.map((step) => `/${step.replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}

function withEntry(
  value: Json,
  [step, ...rest]: YamlPath,
  change: (record: JsonRecord) => Json,
): Json {
  if (Array.isArray(value)) {
    return value.map((item, index) =>
      index === Number(step) ? withEntry(item, rest, change) : item,
    );
  }
  if (!isRecord(value)) return value;
  if (step === undefined) return change(value);
  const child = Object.hasOwn(value, step) ? value[step] : undefined;
  if (child === undefined && /^\d+$/.test(String(rest[0]))) return value;
  return { ...value, [step]: withEntry(child ?? {}, rest, change) };
}
