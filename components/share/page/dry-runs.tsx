import { Route } from "lucide-react";
import type { ReactNode } from "react";
import { loadFigures } from "@/lib/team/dry-run/load-figures";
import type { Team } from "@/lib/team/team";
import { CoverageMeters } from "../../team/dry-run/coverage-meters";
import { LoadPanel } from "../../team/dry-run/load-panel";
import { RunPlayer } from "../../team/dry-run/run-player";
import { ScenarioList } from "../../team/dry-run/scenario-list";
import { useScenarios } from "../../team/dry-run/use-scenarios";
import { EmptyState } from "../../ui/page";
import { Split, SplitScroller } from "../../ui/split";
import { useUrlText } from "../../ui/use-url-choice";

/** The team's scenarios to step through, for a guest who cannot change them. */
export function DryRuns({ team }: { team: Team }): ReactNode {
  const { own, proposed, coverage } = useScenarios(team);
  const [wanted, select] = useUrlText("scenario");
  const all = [...own, ...proposed];
  const shown = all.find(({ scenario }) => scenario.id === wanted) ?? all[0];
  if (!shown) {
    return <EmptyState icon={Route} title="Nothing to run" text="The team has no routes yet." />;
  }
  const { id, name } = shown.scenario;
  return (
    <Split
      wide="right"
      left={
        <SplitScroller>
          <p className="text-muted">
            Each scenario follows one piece of work through the team's conditions. No model is run.
          </p>
          <CoverageMeters team={team} coverage={coverage} />
          <ScenarioList
            team={team}
            title="The team's own"
            results={own}
            selected={id}
            onSelect={select}
          />
          <ScenarioList
            team={team}
            title="Generated"
            results={proposed}
            selected={id}
            onSelect={select}
          />
          {loadFigures(team) && <LoadPanel team={team} />}
        </SplitScroller>
      }
      right={<RunPlayer key={id} team={team} name={name} run={shown.run} />}
    />
  );
}
