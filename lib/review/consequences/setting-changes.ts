import { dequal } from "dequal";
import { code, listOf } from "@/lib/rules/wording";
import type { Team } from "@/lib/team/team";
import { type Consequence, consequence, without } from "./consequence";

/** The team's limits, and who may use its shared data. */
export function settingChanges(was: Team, now: Team): Consequence[] {
  const lines: Consequence[] = [];
  const gained = without(accessOf(now), accessOf(was));
  if (gained.length > 0) lines.push(consequence("access", "warn", "Opens shared data", gained));
  const lost = without(accessOf(was), accessOf(now));
  if (lost.length > 0) {
    const detail = lost.map((grant) => `No longer: ${grant}`);
    lines.push(consequence("access", "neutral", "Closes shared data", detail));
  }

  const old = limitsOf(was);
  const moved = [...limitsOf(now)].filter(([key, value]) => !dequal(value, old.get(key)));
  if (moved.length > 0) {
    const detail = moved.map(
      ([key, value]) =>
        `${code(key)} is ${value ?? "not set"}, and was ${old.get(key) ?? "not set"}.`,
    );
    const text = `Changes ${listOf(moved.map(([key]) => code(key)))}`;
    lines.push(consequence("structure", "neutral", text, detail));
  }
  return lines;
}

function accessOf({ resources, sharedContext }: Team): string[] {
  return [
    ...resources.dataStores.flatMap(({ name, access }) =>
      (access.length > 0 ? access.map(code) : ["Every member"]).map(
        (who) => `${who} may use ${code(name)}.`,
      ),
    ),
    ...(sharedContext?.access ?? []).flatMap(({ member, permissions }) =>
      permissions.map((permission) => `${code(member)} may ${permission} the shared context.`),
    ),
  ];
}

function limitsOf({ policies, scaling }: Team): Map<string, number | null> {
  return new Map(Object.entries({ ...policies, ...scaling }));
}
