import { isRecord, type Json } from "@/lib/formats/json";
import { type Team, teamSchema } from "./team";

/** A place in a team: `["members", 0, "handoffs", 2, "condition"]`. */
export type TeamPath = readonly (string | number)[];

export interface TeamChange {
  path: TeamPath;
  value: Json;
}

/** The name that a form's field and a finding share. */
export function fieldName(path: TeamPath): string {
  return path.join(".");
}

export function applyChanges(team: Team, changes: readonly TeamChange[]): Team {
  return teamSchema.parse(
    changes.reduce<Json>((root, { path, value }) => put(root, path, value), team),
  );
}

function put(root: Json | undefined, [key, ...rest]: TeamPath, value: Json): Json {
  if (key === undefined) return value;
  if (typeof key === "number") {
    const list = Array.isArray(root) ? root : [];
    return list.toSpliced(key, 1, put(list[key], rest, value));
  }
  const record = isRecord(root) ? root : {};
  return { ...record, [key]: put(record[key], rest, value) };
}
