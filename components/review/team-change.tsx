import { dequal } from "dequal";
import { type ReactNode, useMemo } from "react";
import type { Team } from "@/lib/team/team";
import { fieldName } from "@/lib/team/team-path";
import { TeamGraph } from "../team/graph/team-graph";
import { Panel } from "../ui/panel";
import { Segmented } from "../ui/segmented";
import { useUrlChoice } from "../ui/use-url-choice";

export interface Teams {
  before: Team | null;
  after: Team;
}

const SIDES = [
  { value: "before", label: "Before" },
  { value: "after", label: "After" },
] as const;

/** The team's graph on either side of the change, with what differs standing out. */
export function TeamChange({ before, after }: Teams): ReactNode {
  const [side, setSide] = useUrlChoice("graph", ["after", "before"]);
  const [team, other] = before && side === "before" ? [before, after] : [after, before];
  const changed = useMemo(() => (other ? partsNotIn(other, team) : []), [other, team]);
  return (
    <Panel
      title="Graph"
      aside={
        <>
          {changed.length > 0 && <span className="max-sm:hidden">What differs stands out.</span>}
          {before && (
            <Segmented label="Graph shown" options={SIDES} value={side} onChange={setSide} />
          )}
        </>
      }
    >
      <TeamGraph
        team={team}
        className="h-104"
        trail={changed.length > 0 ? { current: changed, passed: [] } : undefined}
      />
    </Panel>
  );
}

/** The members and handoffs of a team that the other lacks, or has differently. */
function partsNotIn(other: Team, team: Team): string[] {
  return team.members.flatMap((member, index) => {
    const twin = other.members.find(({ id }) => id === member.id);
    const handoffs = member.handoffs.flatMap((handoff, place) =>
      twin?.handoffs.some((theirs) => dequal(theirs, handoff))
        ? []
        : fieldName(["members", index, "handoffs", place]),
    );
    return dequal(twin, member) ? [] : [fieldName(["members", index]), ...handoffs];
  });
}
