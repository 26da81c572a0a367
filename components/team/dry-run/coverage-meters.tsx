import type { ReactNode } from "react";
import { conditionInWords } from "@/lib/team/conditions/in-words";
import type { Coverage } from "@/lib/team/dry-run/run";
import { findMember, type Team } from "@/lib/team/team";
import { personInWords, titleOf } from "@/lib/team/titles";
import { Meter } from "../../ui/meter";

const LISTS = [
  { list: "handoffs", label: "Handoffs" },
  { list: "escalations", label: "Escalations" },
] as const;

export function CoverageMeters({ team, coverage }: { team: Team; coverage: Coverage }): ReactNode {
  return (
    <section aria-label="Coverage" className="flex flex-col gap-2">
      <div className="grid grid-cols-2 gap-4">
        {LISTS.map(({ list, label }) => {
          const { covered, total } = coverage[list];
          return (
            <div key={list} className="flex flex-col justify-between gap-1">
              <p className="flex justify-between gap-2 text-xs">
                <span className="font-medium">{label}</span>
                <span className="text-muted tabular-nums">
                  {covered} of {total} covered
                </span>
              </p>
              <Meter
                label={`${label} covered`}
                value={covered}
                max={total}
                warn={covered < total}
              />
            </div>
          );
        })}
      </div>
      {coverage.uncovered.length > 0 && (
        <details className="text-muted text-xs">
          <summary className="py-1">What no scenario reaches</summary>
          <ul className="flex flex-col gap-1">
            {coverage.uncovered.map(({ member, list, index }) => {
              const rule = findMember(team, member)?.[list][index];
              if (!rule) return null;
              const to = "person" in rule ? personInWords(rule) : titleOf(team, rule.target);
              return (
                <li key={`${member} ${list} ${index}`} className="wrap-anywhere">
                  {titleOf(team, member)} → {to}: {conditionInWords(rule.condition)}
                </li>
              );
            })}
          </ul>
        </details>
      )}
    </section>
  );
}
