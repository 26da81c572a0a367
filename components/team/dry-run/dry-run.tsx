"use client";

import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { readTeam } from "@/lib/formats/team/team-content";
import { coverageOf, type ScenarioResult } from "@/lib/team/dry-run/run-scenarios";
import { scenarioSchema } from "@/lib/team/scenario";
import type { Team } from "@/lib/team/team";
import { plural } from "@/lib/text/plural";
import { useContent } from "../../editor/use-content";
import { useIsLocked } from "../../editor/use-is-locked";
import { Button } from "../../ui/button";
import { TabPage } from "../../ui/page";
import { Split, SplitScroller } from "../../ui/split";
import { useUrlText } from "../../ui/use-url-choice";
import type { Part } from "../form/part";
import { TeamGraph } from "../graph/team-graph";
import { UnreadableTeam } from "../unreadable-team";
import { useTeam } from "../use-team";
import { CoverageMeters } from "./coverage-meters";
import { LoadPanel } from "./load-panel";
import { RunPlayer } from "./run-player";
import { ScenarioActions } from "./scenario-actions";
import { ScenarioList } from "./scenario-list";
import { useScenarios, withConfirmed } from "./use-scenarios";

export function DryRun(): ReactNode {
  const { failure } = readTeam(useContent("team"));
  const team = useTeam();
  if (!failure) return <Scenarios team={team} />;
  return (
    <TabPage>
      <UnreadableTeam failure={failure} />
    </TabPage>
  );
}

function Scenarios({ team }: { team: Part<Team> }): ReactNode {
  const isLocked = useIsLocked();
  const { own, proposed } = useScenarios(team.value);
  const [wanted, select] = useUrlText("scenario");
  const [editing, setEditing] = useState<string | null>(null);
  const all = [...own, ...proposed];
  const shown =
    all.find(({ scenario }) => scenario.id === wanted) ??
    all.find(({ passed }) => !passed) ??
    all[0];
  const confirmed = own.filter(({ scenario }) => scenario.expected);
  const failing = confirmed.filter(({ passed }) => !passed);
  const waiting = all.filter((result) => !confirmed.includes(result));
  const sound = waiting.filter(({ passed }) => passed);
  const confirm = (results: readonly ScenarioResult[]) =>
    team.update((before) =>
      withConfirmed(
        before,
        results.map(({ scenario }) => scenario),
      ),
    );

  function addOwn(): void {
    const id = `custom-${Math.random().toString(36).slice(2, 8)}`;
    const scenario = scenarioSchema.parse({
      id,
      name: "My scenario",
      input: shown?.scenario.input,
    });
    team.at("scenarios").update((before) => [scenario, ...before]);
    select(id);
    setEditing(id);
  }

  const list = (title: string, results: readonly ScenarioResult[], aside?: ReactNode) => (
    <ScenarioList
      team={team.value}
      title={title}
      aside={!isLocked && aside}
      results={results}
      selected={shown?.scenario.id}
      onSelect={select}
    >
      {shown && !isLocked && (
        <ScenarioActions
          team={team}
          result={shown}
          isEditing={editing === shown.scenario.id}
          onEdit={setEditing}
          onConfirm={() => confirm([shown])}
        />
      )}
    </ScenarioList>
  );
  // One that is being edited stays where it is, or its form would jump between the lists.
  const isApart = ({ scenario }: ScenarioResult) => scenario.id !== editing;

  const left = (
    <SplitScroller>
      <div className="flex flex-wrap items-start justify-between gap-3">
        <p className="min-w-0 flex-1 basis-52">
          <output className="font-semibold">
            {confirmed.length === 0
              ? "No route is confirmed yet."
              : `${confirmed.length - failing.length} of ${plural(confirmed.length, "scenario")} pass.`}
          </output>{" "}
          <span className="text-muted">
            A confirmed route is saved with the team, and a change that alters it stops the release.
          </span>
        </p>
        <Button disabled={isLocked} onClick={addOwn}>
          <Plus /> Try your own
        </Button>
      </div>
      <CoverageMeters team={team.value} coverage={coverageOf(team.value, confirmed)} />
      {list(
        "Editing",
        all.filter((result) => !isApart(result)),
      )}
      {list(
        "Failing",
        failing.filter(isApart),
        <Button size="small" onClick={() => confirm(failing)}>
          Accept {plural(failing.length, "new route")}
        </Button>,
      )}
      {list(
        "To confirm",
        waiting.filter(isApart),
        sound.length > 0 && (
          <Button size="small" tone="primary" onClick={() => confirm(sound)}>
            Confirm {plural(sound.length, "route")}
          </Button>
        ),
      )}
      {list(
        "Passing",
        confirmed.filter((result) => result.passed && isApart(result)),
      )}
      <LoadPanel team={team.value} />
    </SplitScroller>
  );
  const right = shown ? (
    <RunPlayer
      key={shown.scenario.id}
      team={team.value}
      name={shown.scenario.name}
      run={shown.run}
    />
  ) : (
    <TeamGraph team={team.value} />
  );
  return <Split wide="right" left={left} right={right} />;
}
