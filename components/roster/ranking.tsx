import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Why } from "@/lib/routing/router";
import type { tryPrompt } from "@/lib/server/roster/try-prompt";
import type { OutputOf } from "../door";
import { AgentLink } from "./agent-link";
import { formatScore } from "./score";

export function Ranking({ chosen, ranking }: OutputOf<typeof tryPrompt>): ReactNode {
  return (
    <section aria-label="Who gets it" className="flex flex-col gap-2.5">
      <h3 aria-live="polite" className="wrap-anywhere min-h-6 font-semibold">
        {chosen ?? "Nobody"} gets it
      </h3>
      {chosen === null && (
        <p className="text-muted">
          {ranking.length > 0
            ? "No agent fits well enough. These come nearest:"
            : "No agent claims anything in it."}
        </p>
      )}
      <ol className="flex flex-col gap-2">
        {ranking.map(({ score, why, ...agent }) => (
          <li key={agent.slug}>
            <div className="flex items-center gap-2">
              <AgentLink {...agent} />
              <span aria-hidden className="ml-auto h-1.5 w-20 shrink-0 rounded-full bg-line">
                <span
                  className={clsx(
                    "block h-full rounded-full",
                    agent.name === chosen ? "bg-accent" : "bg-muted/50",
                  )}
                  style={{ width: `${score * 100}%` }}
                />
              </span>
              <span className="text-muted text-xs tabular-nums">{formatScore(score)}</span>
            </div>
            <Reasons {...why} />
          </li>
        ))}
      </ol>
    </section>
  );
}

function Reasons({ words, nearest, excludedBy }: Why): ReactNode {
  return (
    <div className="wrap-anywhere text-muted text-xs">
      <p className="line-clamp-2">
        {words.length > 0 && (
          <>
            Claims <span className="text-ink">{words.join(", ")}</span>.{" "}
          </>
        )}
        {nearest && `Nearest: “${nearest}”`}
      </p>
      {excludedBy && <p className="text-warn">Held back by “{excludedBy}”.</p>}
    </div>
  );
}
