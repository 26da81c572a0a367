import { CircleCheck, CircleDashed, CircleX } from "lucide-react";
import type { ReactNode } from "react";
import type { ScenarioResult } from "@/lib/team/dry-run/run-scenarios";
import type { Team } from "@/lib/team/team";
import { runInWords } from "@/lib/team/titles";
import { Panel } from "../../ui/panel";
import { Sentence } from "../../ui/sentence";
import { RouteLine } from "./route-line";

interface Props {
  team: Team;
  title: string;
  aside?: ReactNode;
  results: readonly ScenarioResult[];
  selected: string | undefined;
  onSelect: (id: string) => void;
  /** What stands under the selected scenario. */
  children?: ReactNode;
}

export function ScenarioList({
  team,
  title,
  aside,
  results,
  selected,
  onSelect,
  children,
}: Props): ReactNode {
  if (results.length === 0) return null;
  return (
    <Panel title={title} aside={aside}>
      <ul className="divide-y">
        {results.map((result) => {
          const { scenario, run, difference } = result;
          const isSelected = scenario.id === selected;
          return (
            <li key={scenario.id}>
              <button
                type="button"
                aria-current={isSelected}
                onClick={() => onSelect(scenario.id)}
                className="-outline-offset-2 flex w-full gap-2 px-3 py-2 text-left hover:bg-canvas aria-[current=true]:bg-canvas aria-[current=true]:shadow-[inset_2px_0_var(--accent)]"
              >
                <StatusIcon {...result} />
                <span className="min-w-0">
                  <span className="wrap-anywhere block font-medium">
                    <Sentence text={scenario.name || scenario.id} />
                  </span>
                  <RouteLine team={team} run={run} />
                  {difference && (
                    <span className="wrap-anywhere block text-bad text-xs">
                      <Sentence text={runInWords(team, difference)} />
                    </span>
                  )}
                </span>
              </button>
              {isSelected && children}
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}

function StatusIcon({ scenario, passed }: ScenarioResult): ReactNode {
  if (!passed) return <CircleX role="img" aria-label="Fails" className="mt-0.5 text-bad" />;
  if (scenario.expected)
    return <CircleCheck role="img" aria-label="Passes" className="mt-0.5 text-good" />;
  return <CircleDashed role="img" aria-label="Not confirmed" className="mt-0.5 text-muted" />;
}
