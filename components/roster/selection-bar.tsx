import { ArrowDown, X } from "lucide-react";
import type { ReactNode } from "react";
import type { MapNode } from "@/lib/server/roster/get-roster-map";
import { plural } from "@/lib/text/plural";
import { Button } from "../ui/button";
import { AgentLink } from "./agent-link";
import { goToPairs } from "./go-to-pairs";
import { choosing, useRosterView } from "./use-roster-view";

export function SelectionBar({ agent, other }: { agent: MapNode; other?: MapNode }): ReactNode {
  const [, show] = useRosterView();
  return (
    <div className="sticky bottom-3 z-10 mx-auto flex max-w-full items-center gap-2 rounded-lg border border-edge bg-surface py-1 pr-1 pl-3.5 shadow-lg">
      <p role="status" className="min-w-0">
        <AgentLink {...agent} /> overlaps{" "}
        {other ? <AgentLink {...other} /> : plural(agent.partners, "agent")}
      </p>
      <Button size="small" tone="primary" onClick={goToPairs}>
        <ArrowDown className="size-3.5" /> See why
      </Button>
      <Button
        tone="quiet"
        size="icon"
        aria-label="Clear the selection"
        onClick={() => show(choosing(""))}
      >
        <X />
      </Button>
    </div>
  );
}
