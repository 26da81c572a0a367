import { CircleCheck, CircleX } from "lucide-react";
import type { ReactNode } from "react";
import type { Signal } from "@/lib/history/extraction";
import { tallyOf } from "@/lib/history/shortfall";
import { Sentence } from "../ui/sentence";

/** The five signals, each with its count, its threshold and its evidence. Made to fill a Panel. */
export function Signals({ signals }: { signals: readonly Signal[] }): ReactNode {
  return (
    <ol aria-label="Signals" className="divide-y">
      {signals.map((signal) => (
        <li key={signal.id} className="flex gap-2 px-3.5 py-2.5">
          {signal.holds ? (
            <CircleCheck role="img" aria-label="Holds" className="mt-0.5 text-good" />
          ) : (
            <CircleX role="img" aria-label="Falls short" className="mt-0.5 text-bad" />
          )}
          <div className="min-w-0 flex-1">
            <p className="flex flex-wrap items-baseline justify-between gap-x-3">
              <span className="font-medium">{signal.title}</span>
              <span className={`text-xs tabular-nums ${signal.holds ? "text-muted" : "text-bad"}`}>
                {tallyOf(signal)}
              </span>
            </p>
            <ul className="wrap-anywhere text-muted text-xs/5">
              {[...new Set(signal.evidence)].map((line) => (
                <li key={line}>
                  <Sentence text={line} />
                </li>
              ))}
            </ul>
          </div>
        </li>
      ))}
    </ol>
  );
}
