import type { TeamContent } from "@/lib/formats/content";
import { convertTeam } from "@/lib/formats/team/convert-team";
import { readTeam } from "@/lib/formats/team/team-content";
import type { Change } from "@/lib/release/gate";
import { code, listOf } from "@/lib/rules/wording";
import type { Member } from "@/lib/team/member";
import { entryOf, type Team } from "@/lib/team/team";
import { plural } from "@/lib/text/plural";
import { type Consequence, consequence, without } from "./consequence";
import { type Exports, lossChanges } from "./loss-changes";
import { memberChanges } from "./member-changes";
import { settingChanges } from "./setting-changes";
import { teamPair } from "./team-pair";

export function teamChanges(change: Change<TeamContent>): Consequence[] {
  const pair = teamPair(change);
  if (!pair) {
    const { failure } = readTeam(change.after.content);
    return [consequence("breakage", "bad", "Cannot be read", [failure?.message ?? ""])];
  }
  const { was, now, renamed } = pair;
  const before = was && change.before;
  return [
    ...(was ? [...shapeChanges(was, now), ...settingChanges(was, now)] : [firstShape(now)]),
    ...renamed.map(({ from, to }) =>
      consequence("structure", "neutral", `${code(from)} is now called ${code(to)}`),
    ),
    ...memberChanges(change, pair),
    ...lossChanges(before && exportsOf(before.content), exportsOf(change.after.content)),
  ];
}

function firstShape({ members, pattern }: Team): Consequence {
  const text = `${plural(members.length, "member")} in the pattern ${code(pattern)}`;
  return consequence("structure", "neutral", text, members.map(introduce));
}

function shapeChanges(was: Team, now: Team): Consequence[] {
  const lines: Consequence[] = [];
  const idOf = ({ id }: Member) => id;
  const ids = (members: readonly Member[]) => listOf(members.map(({ id }) => code(id)));
  const removed = without(was.members, now.members, idOf);
  if (removed.length > 0) {
    lines.push(consequence("structure", "warn", `Removes ${ids(removed)}`, removed.map(introduce)));
  }
  const added = without(now.members, was.members, idOf);
  if (added.length > 0) {
    lines.push(consequence("structure", "neutral", `Adds ${ids(added)}`, added.map(introduce)));
  }
  if (was.pattern !== now.pattern) {
    const text = `The pattern is now ${code(now.pattern)}`;
    lines.push(consequence("structure", "warn", text, [`It was ${code(was.pattern)}.`]));
  }
  const [from, to] = [entryOf(was)?.id, entryOf(now)?.id];
  if (from && to && from !== to) {
    lines.push(consequence("structure", "warn", `${code(to)} now leads`, [`${code(from)} did.`]));
  }
  if (was.name !== now.name) {
    const detail = [`It was ${code(was.name)}.`];
    lines.push(consequence("structure", "neutral", `Renamed to ${code(now.name)}`, detail));
  }
  return lines;
}

function introduce({ id, role, description }: Member): string {
  const about = description || role;
  return about && `${code(id)}: ${about.split("\n", 1)[0]}`;
}

function exportsOf(content: TeamContent): Exports {
  return { targets: [content.format], lossesOn: (format) => convertTeam(content, format).losses };
}
