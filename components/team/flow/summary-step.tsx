import { type ReactNode, useState } from "react";
import type { Team } from "@/lib/team/team";
import { plural } from "@/lib/text/plural";
import type { Note } from "../../fields/field";
import { FindingNote } from "../../findings/finding-note";
import { Button } from "../../ui/button";
import { Callout } from "../../ui/callout";
import { Panel } from "../../ui/panel";
import { Split, SplitScroller } from "../../ui/split";
import { CoverageMeters } from "../dry-run/coverage-meters";
import { LoadPanel } from "../dry-run/load-panel";
import { RunPlayer } from "../dry-run/run-player";
import { ScenarioList } from "../dry-run/scenario-list";
import { useScenarios, withConfirmed } from "../dry-run/use-scenarios";
import type { Part } from "../form/part";
import { TeamSummary } from "../summary/team-summary";

const FIRST_SHOWN = 6;

interface Props {
  team: Part<Team>;
  notes: readonly Note[];
  /** The slug of a team that has this one's name. */
  namesake: string | undefined;
  busy: boolean;
  steps: ReactNode;
  pane: ReactNode;
  /** Draws the bar at the foot, around the button that ends the flow. */
  footer: (finish: ReactNode) => ReactNode;
  onGoTo: (field: string) => void;
  onConfirm: (team: Team, overwrite: string | undefined) => void;
}

/** The summary and the dry runs. Confirming saves the routes that are shown with the team. */
export function SummaryStep({
  team,
  notes,
  namesake,
  busy,
  steps,
  pane,
  footer,
  ...on
}: Props): ReactNode {
  const { own, proposed, coverage } = useScenarios(team.value);
  const results = [...own, ...proposed].toSorted((a, b) => Number(a.passed) - Number(b.passed));
  const [showsAll, setShowsAll] = useState(false);
  const [selected, select] = useState<string | null>(null);
  const [overwrite, setOverwrite] = useState<string | null>(null);
  const shown = results.find(({ scenario }) => scenario.id === selected);
  const faulty = results.filter(({ scenario, passed }) => !passed && !scenario.expected);
  const troubles = notes.filter(({ severity }) => severity !== "info");
  const isTaken = namesake !== undefined && overwrite !== namesake;
  const isBlocked = isTaken || notes.some(({ severity }) => severity === "error");
  const sound = results
    .filter((result) => !faulty.includes(result))
    .map(({ scenario }) => scenario);

  const left = (
    <>
      {steps}
      <SplitScroller>
        {namesake && (
          <Callout
            tone={isTaken ? "bad" : "warn"}
            action={
              <Button size="small" onClick={() => on.onGoTo("name")}>
                Rename
              </Button>
            }
          >
            The team {namesake} already has this name.
            <label className="mt-1 flex items-center gap-2">
              <input
                type="checkbox"
                checked={!isTaken}
                onChange={() => setOverwrite(isTaken ? namesake : null)}
              />
              Overwrite its draft, which is first kept as a version
            </label>
          </Callout>
        )}
        {troubles.length > 0 && (
          <Panel title="To mend">
            <ul className="divide-y">
              {troubles.map((note) => (
                <li key={`${note.field} ${note.message}`} className="px-3.5 py-2">
                  <FindingNote finding={note}>
                    <Button size="small" onClick={() => on.onGoTo(note.field ?? "name")}>
                      Go there
                    </Button>
                  </FindingNote>
                </li>
              ))}
            </ul>
          </Panel>
        )}
        <TeamSummary team={team}>
          <p>
            <span className="font-semibold">Are these the right routes?</span>{" "}
            <span className="text-muted">
              Choose one to follow it on the graph. They are saved with the team, and any later
              change that alters one is caught.
            </span>
          </p>
          <CoverageMeters team={team.value} coverage={coverage} />
          <ScenarioList
            team={team.value}
            title="Dry runs"
            aside={plural(results.length, "scenario")}
            results={showsAll ? results : results.slice(0, FIRST_SHOWN)}
            selected={shown?.scenario.id}
            onSelect={(id) => select(id === selected ? null : id)}
          />
          {!showsAll && results.length > FIRST_SHOWN && (
            <Button className="-mt-3 self-center" size="small" onClick={() => setShowsAll(true)}>
              Show all {results.length}
            </Button>
          )}
        </TeamSummary>
        <LoadPanel team={team.value} />
      </SplitScroller>
      {footer(
        <Button
          tone="primary"
          busy={busy}
          disabled={isBlocked}
          onClick={() => on.onConfirm(withConfirmed(team.value, sound), overwrite ?? undefined)}
        >
          Confirm {plural(sound.length, "route")} and create
        </Button>,
      )}
    </>
  );
  const right = shown ? (
    <RunPlayer key={selected} team={team.value} name={shown.scenario.name} run={shown.run} />
  ) : (
    pane
  );
  return <Split left={left} right={right} />;
}
