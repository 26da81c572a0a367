import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { designPath } from "@/lib/design/design-kind";
import type { Confidence, Seat } from "@/lib/routing/recommend/recommendation";
import type { recommendTeam } from "@/lib/server/roster/recommend-team";
import { IfMay } from "../account/me";
import type { OutputOf } from "../door";
import { Badge, type Tint } from "../ui/badge";
import { Button } from "../ui/button";
import { Sentence } from "../ui/sentence";
import { useAction } from "../use-action";
import { startTeamAction } from "./actions";
import { AgentLink } from "./agent-link";

type Recommendation = OutputOf<typeof recommendTeam>;

const CONFIDENCES: Record<Confidence, [string, Tint]> = {
  high: ["High confidence", "good"],
  medium: ["Medium confidence", "neutral"],
  low: ["Low confidence", "warn"],
};
const SEATS: Partial<Record<Seat, string>> = { tester: "Tester", coordinator: "Coordinator" };

export function RecommendedTeam(props: Recommendation & { task: string }): ReactNode {
  const { task, confidence, team, alternatives, notes } = props;
  const [label, tint] = CONFIDENCES[confidence];
  const router = useRouter();
  const start = useAction(startTeamAction, {
    onDone: ({ slug }) => router.push(designPath({ kind: "team", slug })),
  });
  return (
    <section aria-label="Recommended team" className="flex flex-col gap-2.5">
      <div className="flex min-h-6 items-start justify-between gap-2">
        <h3 className="font-semibold">Recommended team</h3>
        <Badge tint={tint}>{label}</Badge>
      </div>
      <Picks label="Members" picks={team} />
      {notes.map((note) => (
        <p key={note} className="wrap-anywhere text-muted">
          {note}
        </p>
      ))}
      {alternatives.length > 0 && <h4 className="font-semibold text-xs">Alternatives</h4>}
      <Picks label="Alternatives" picks={alternatives} />
      {team.length > 1 && (
        <IfMay to="edit">
          <Button
            size="small"
            className="self-start"
            busy={start.isPending}
            onClick={() => start.mutate({ task, picks: team })}
          >
            Start a team from these
          </Button>
        </IfMay>
      )}
    </section>
  );
}

function Picks({ label, picks }: { label: string; picks: Recommendation["team"] }): ReactNode {
  if (picks.length === 0) return null;
  return (
    <ul aria-label={label} className="flex flex-col gap-2">
      {picks.map(({ seat, division, reason, ...agent }) => (
        <li key={agent.slug}>
          <div className="flex items-center gap-2">
            <AgentLink {...agent} />
            {SEATS[seat] && <Badge tint="accent">{SEATS[seat]}</Badge>}
            <span className="ml-auto shrink-0 text-muted text-xs">{division}</span>
          </div>
          <p className="wrap-anywhere text-muted text-xs">
            <Sentence text={reason} />
          </p>
        </li>
      ))}
    </ul>
  );
}
