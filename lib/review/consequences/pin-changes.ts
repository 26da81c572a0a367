import { dequal } from "dequal";
import type { TeamContent } from "@/lib/formats/content";
import type { Change } from "@/lib/release/gate";
import { code } from "@/lib/rules/wording";
import type { Pin } from "@/lib/team/member";
import { findMember } from "@/lib/team/team";
import { type Consequence, consequence } from "./consequence";
import { teamPair } from "./team-pair";

/** The members that come from another library agent or version than they did. */
export function pinChanges(change: Change<TeamContent>): Consequence[] {
  const pair = teamPair(change);
  if (!pair) return [];
  return pair.now.members.flatMap(({ id, library }) => {
    const old = pair.was && findMember(pair.was, id);
    if (dequal(old?.library ?? null, library)) return [];
    const text = `${code(id)} is ${old ? "now " : ""}${sourceOf(library)}`;
    return consequence(
      "structure",
      "neutral",
      text,
      old ? [`It was ${sourceOf(old.library)}.`] : [],
    );
  });
}

function sourceOf(pin: Pin | null): string {
  return pin ? `version ${pin.version} of ${code(pin.slug)}` : "the team's own";
}
