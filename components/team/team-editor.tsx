"use client";

import { type ReactNode, useCallback, useDeferredValue, useMemo, useState } from "react";
import { readTeam } from "@/lib/formats/team/team-content";
import type { Finding, Fix } from "@/lib/rules/finding";
import { checkTeam } from "@/lib/rules/team/check-team";
import { applyTeamFix, fixAllInTeam } from "@/lib/rules/team/fix-team";
import { AssistProvider } from "../assist/assist-provider";
import { useOpenDesign } from "../editor/draft-provider";
import { VIEWS } from "../editor/source/lazy-source-editor";
import { useContent } from "../editor/use-content";
import { useEditContent } from "../editor/use-edit-content";
import { useIsLocked } from "../editor/use-is-locked";
import { FieldAnnotations } from "../fields/field";
import { FindingsPanel } from "../findings/findings-panel";
import { Segmented } from "../ui/segmented";
import { Split, SplitBar, SplitScroller } from "../ui/split";
import { useStable } from "../ui/use-stable";
import { useUrlChoice, useUrlText } from "../ui/use-url-choice";
import { ChangedRoutes } from "./changed-routes";
import { findingsInWords } from "./findings-in-words";
import { SelectionForm } from "./form/selection-form";
import { troublesOf } from "./graph/marks";
import { formFieldOf, notesOf, selectionFor } from "./parts";
import { TeamPane } from "./team-pane";
import { TeamSource } from "./team-source";
import { UnreadableTeam } from "./unreadable-team";
import { useConnect } from "./use-connect";
import { useSeek } from "./use-seek";
import { useSelection } from "./use-selection";
import { useTeam } from "./use-team";

/** The form, the source and the graph are three views of the draft's text. */
export function TeamEditor(): ReactNode {
  const { settings } = useOpenDesign();
  const isLocked = useIsLocked();
  const content = useContent("team");
  const edit = useEditContent("team");
  const team = useTeam();
  const [view, setView] = useUrlChoice("view", ["form", "source"]);
  const { selected, formKey, setSelected } = useSelection(team.value);
  const [path, setPath] = useUrlText("source");
  const [sought, seek] = useSeek(view === "form" ? selected : null);
  const [revealed, setRevealed] = useState<Finding | null>(null);

  // The key shows first. The rules, the graph and the files follow it.
  const settled = useDeferredValue(content);
  const found = useMemo(() => checkTeam(settled, { settings }), [settled, settings]);
  const findings = useStable(
    view === "form" ? findingsInWords(readTeam(settled).team, found) : found,
  );
  const fix = useCallback((chosen: Fix) => edit((before) => applyTeamFix(before, chosen)), [edit]);
  const fixAll = useCallback(
    () => edit((before) => fixAllInTeam(before, { settings })),
    [edit, settings],
  );
  const onFix = isLocked ? undefined : fix;
  const annotations = useMemo(
    () => ({ notes: notesOf(findings), onFix, sought }),
    [findings, onFix, sought],
  );

  const open = useCallback(
    (field: string) => {
      setView("form");
      setSelected(selectionFor(field));
      seek({ field: formFieldOf(field) || "selection", place: selectionFor(field) });
    },
    [setView, setSelected, seek],
  );
  const select = useCallback(
    (part: string) => {
      setView("form");
      setSelected(part);
      seek({ field: "selection", place: part });
    },
    [setView, setSelected, seek],
  );
  const reveal = useCallback(
    (finding: Finding) => {
      if (view === "form" && finding.field && !finding.field.startsWith("scenarios"))
        return open(finding.field);
      setRevealed({ ...finding });
      setPath(finding.file ?? "");
      setView("source");
    },
    [view, open, setPath, setView],
  );
  const connect = useConnect(team, open);
  const { failure } = readTeam(content);
  const isFormLocked = isLocked || failure !== null;

  const form = (
    <SplitScroller key={formKey}>
      {failure && <UnreadableTeam failure={failure} />}
      <FieldAnnotations value={annotations}>
        <SelectionForm team={team} selected={selected} isLocked={isFormLocked} onSelect={select} />
      </FieldAnnotations>
    </SplitScroller>
  );
  const split = (
    <Split
      wide={view === "form" ? "right" : "left"}
      left={
        <>
          <SplitBar>
            <Segmented label="Edit as" options={VIEWS} value={view} onChange={setView} />
            <code className="min-w-0 flex-1 truncate text-right text-muted text-xs">
              {content.files[0].path}
            </code>
          </SplitBar>
          {view === "form" ? (
            form
          ) : (
            <TeamSource
              path={path}
              findings={findings}
              revealed={revealed}
              onPath={setPath}
              onFix={fix}
            />
          )}
        </>
      }
      right={
        <>
          <TeamPane
            team={readTeam(settled).team}
            content={settled}
            selected={selected}
            troubles={troublesOf(findings)}
            onSelect={select}
            onConnect={isFormLocked ? undefined : connect}
          />
          <ChangedRoutes className="shrink-0 border-t px-4 py-2" />
          <FindingsPanel
            findings={findings}
            onFix={onFix}
            onFixAll={onFix && fixAll}
            onReveal={reveal}
          />
        </>
      }
    />
  );
  const options = { settings, profiles: [content.format] };
  return (
    <AssistProvider desk={{ kind: "team", team, options }} isLocked={isFormLocked}>
      {split}
    </AssistProvider>
  );
}
