import type { ReactNode } from "react";
import { ROSTER_TOKEN_BUDGET, type rosterCost } from "@/lib/rules/roster-budget";
import { plural } from "@/lib/text/plural";
import { Link } from "../ui/link";
import { Meter } from "../ui/meter";
import { Panel, PanelNote } from "../ui/panel";

export function RosterCost({ tokens, worst }: ReturnType<typeof rosterCost>): ReactNode {
  const over = tokens >= ROSTER_TOKEN_BUDGET;
  const budget = ROSTER_TOKEN_BUDGET.toLocaleString("en");
  return (
    <Panel title="Roster cost" aside={`${tokens.toLocaleString("en")} of ${budget} tokens`}>
      {worst.length === 0 ? (
        <PanelNote>
          Nothing is live yet. A host reads every live description on every turn.
        </PanelNote>
      ) : (
        <div className="flex flex-col gap-2.5 p-3.5">
          <Meter label="Token budget used" value={tokens} max={ROSTER_TOKEN_BUDGET} warn={over} />
          <p className={over ? "text-warn" : "text-muted"}>
            {over
              ? "Over budget: a host that loads them all reads this on every turn. Shorten these first."
              : "A host reads every live description on every turn. The longest:"}
          </p>
          <ul className="flex flex-col gap-1">
            {worst.slice(0, 5).map(({ label, tokens }) => (
              <li key={label} className="flex items-baseline justify-between gap-3">
                <Link href={`/agents/${label}`} className="truncate font-medium hover:underline">
                  {label}
                </Link>
                <span className="shrink-0 text-muted text-xs">{plural(tokens, "token")}</span>
              </li>
            ))}
          </ul>
        </div>
      )}
    </Panel>
  );
}
