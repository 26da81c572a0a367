import { createElement, type ReactNode } from "react";
import { markPhrases } from "@/lib/routing/map/mark-phrases";
import type { Pair, PairSide } from "@/lib/server/roster/list-overlaps";
import { ColorDot } from "../design/color-dot";
import { Badge } from "../ui/badge";
import { AgentLink } from "./agent-link";
import { ClauseOffer } from "./clause-offer";
import { formatScore, SEVERE } from "./score";
import { choosing, useRosterView } from "./use-roster-view";

export function PairRow({ score, sides: [a, b] }: Pair): ReactNode {
  const [, show] = useRosterView();
  const title = `${a.name} and ${b.name}`;
  return (
    <li aria-label={title} className="flex flex-col gap-2 border-t p-3.5">
      <div className="flex flex-wrap items-center gap-2">
        <Badge tint={score >= SEVERE ? "bad" : "warn"}>Overlap {formatScore(score)}</Badge>
        <h3 className="min-w-0">
          <button
            type="button"
            className="wrap-anywhere min-h-6 text-left font-semibold hover:underline"
            onClick={() => show(choosing(a.slug, b.slug))}
          >
            {title}
          </button>
        </h3>
        {a.live.length + b.live.length > 0 && <Badge tint="good">Clause live</Badge>}
        {a.waiting.length + b.waiting.length > 0 && <Badge tint="accent">Clause waiting</Badge>}
      </div>
      {a.description === b.description && (
        <p className="text-warn">
          The descriptions are the same, so a clause would hand all the work to one side. Reword or
          archive one of them instead.
        </p>
      )}
      <div className="grid gap-x-6 gap-y-4 md:grid-cols-2">
        <Side agent={a} other={b} />
        <Side agent={b} other={a} />
      </div>
    </li>
  );
}

function Side({ agent, other }: { agent: PairSide; other: PairSide }): ReactNode {
  const pieces = markPhrases(agent.description, agent.phrases).map((piece, index) =>
    index % 2 === 0
      ? piece
      : createElement("mark", { className: "rounded-xs bg-warn/20 text-ink" }, piece),
  );
  return (
    <fieldset aria-label={agent.name} className="flex min-w-0 flex-col gap-1.5">
      <p className="flex items-center gap-1.5 text-xs">
        <ColorDot color={agent.color} />
        <AgentLink {...agent} />
      </p>
      {createElement(
        "p",
        // A long description scrolls, so the keyboard must reach it.
        {
          dir: "auto",
          tabIndex: 0,
          className: "wrap-anywhere max-h-32 grow overflow-y-auto text-muted",
        },
        ...pieces,
      )}
      <ClauseOffer agent={agent} owner={other} />
    </fieldset>
  );
}
