import { Plus } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { designPath } from "@/lib/design/design-kind";
import type { PairSide } from "@/lib/server/roster/list-overlaps";
import { IfMay } from "../account/me";
import { Button, ButtonLink } from "../ui/button";
import { useClause } from "./use-clause";

const ClauseDialog = dynamic(async () => (await import("./clause-dialog")).ClauseDialog);

/** The clause that one side of a pair could have, has waiting in its draft, or has live. */
export function ClauseOffer({ agent, owner }: { agent: PairSide; owner: PairSide }): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const { add, undo, isBusy } = useClause(() => setEditing(false));
  const clauseOn = (topic: string) => ({ agent: agent.slug, owner: owner.slug, topic });
  const waiting = agent.waiting.at(-1);
  const isOffered = waiting === undefined && agent.live.length === 0 && agent.proposed !== "";

  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5 rounded-md bg-canvas px-2.5 py-2 text-xs">
      <p aria-live="polite" className="wrap-anywhere min-w-0 flex-1 basis-44 text-muted">
        {waiting !== undefined ? (
          <>
            Its draft leaves <Topics topics={agent.waiting} /> to {owner.name}. Nothing changes
            until that is evaluated and published.
          </>
        ) : agent.live.length > 0 ? (
          <>
            It already leaves <Topics topics={agent.live} /> to {owner.name}.
          </>
        ) : !isOffered ? (
          <>No clause is proposed: Muster finds no phrase of {owner.name} that it can give up.</>
        ) : (
          <>
            DO NOT TRIGGER for: <Topics topics={[agent.proposed]} />
          </>
        )}
      </p>
      <div className="flex gap-1.5">
        {waiting === undefined && (
          <Button size="small" tone="quiet" onClick={() => setEditing(true)}>
            {isOffered
              ? "Preview"
              : agent.live.length > 0
                ? "Try another clause"
                : "Write a clause"}
          </Button>
        )}
        <IfMay to="edit">
          {/* One button for both, so that the keyboard's place survives the change. */}
          {(isOffered || waiting !== undefined) && (
            <Button
              size="small"
              aria-disabled={isBusy}
              className="aria-disabled:opacity-50"
              onClick={() => {
                if (isBusy) return;
                if (waiting === undefined) add(clauseOn(agent.proposed));
                else undo(clauseOn(waiting));
              }}
            >
              {isOffered && <Plus className="size-3.5" />}
              {isOffered ? "Add clause" : "Undo"}
            </Button>
          )}
          {waiting !== undefined && (
            <ButtonLink size="small" tone="primary" href={designPath({ kind: "agent", ...agent })}>
              Evaluate and publish
            </ButtonLink>
          )}
        </IfMay>
      </div>
      {isEditing && (
        <ClauseDialog
          agent={agent}
          owner={owner}
          isBusy={isBusy}
          onAdd={(topic) => add(clauseOn(topic))}
          onClose={() => setEditing(false)}
        />
      )}
    </div>
  );
}

function Topics({ topics }: { topics: readonly string[] }): ReactNode {
  return <span className="font-medium text-ink">{topics.join("; ")}</span>;
}
