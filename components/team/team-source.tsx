import { dequal } from "dequal";
import type { ReactNode } from "react";
import { useMemo } from "react";
import { retype } from "@/lib/design/retype";
import type { TeamContent } from "@/lib/formats/content";
import { teamCompletionsAt } from "@/lib/formats/team/team-completions";
import {
  changeTeam,
  createTeamContent,
  readTeam,
  refreshTeam,
} from "@/lib/formats/team/team-content";
import type { Finding, Fix } from "@/lib/rules/finding";
import { LazySourceEditor } from "../editor/source/lazy-source-editor";
import type { Source } from "../editor/source/source";
import { useContent } from "../editor/use-content";
import { useEditContent } from "../editor/use-edit-content";
import { useIsLocked } from "../editor/use-is-locked";
import { Button } from "../ui/button";
import { Select } from "../ui/select";
import { toast } from "../ui/toast";

interface Props {
  /** The path of the file to show. */
  path: string;
  findings: readonly Finding[];
  revealed: Finding | null;
  onPath: (path: string) => void;
  onFix: (fix: Fix) => void;
}

/** The team's own text: one YAML file, or each file of the bundle that it was imported as. */
export function TeamSource({ path, findings, revealed, onPath, onFix }: Props): ReactNode {
  const isLocked = useIsLocked();
  const content = useContent("team");
  const edit = useEditContent("team");
  const index = Math.max(
    0,
    content.files.findIndex((file) => file.path === path),
  );
  const shown = content.files[index] ?? content.files[0];
  const definition = content.files[0].path;
  const own = useMemo(
    () => findings.filter(({ file = definition }) => file === shown.path),
    [findings, definition, shown.path],
  );

  function keepAsOneFile(): void {
    edit((before) => createTeamContent(readTeam(before).team, "muster"));
    toast(
      "The draft is now one Muster file. Comments and other files of the bundle are not in it.",
      {
        duration: 15_000,
        action: {
          label: "Undo",
          onClick: () => edit((now) => changeTeam(content, readTeam(now).team)),
        },
      },
    );
  }

  return (
    <>
      {content.format !== "muster" && (
        <div className="flex shrink-0 items-center gap-2 border-b px-4 py-1.5">
          <Select
            aria-label="Source file"
            className="min-w-0 flex-1"
            options={content.files.map((file) => ({ value: file.path, label: file.path }))}
            value={shown.path}
            onChange={onPath}
          />
          <Button disabled={isLocked || readTeam(content).failure !== null} onClick={keepAsOneFile}>
            Keep as one YAML file
          </Button>
        </div>
      )}
      <LazySourceEditor
        key={shown.path}
        source={sourceOf(content, index)}
        findings={own}
        revealed={revealed && (revealed.file ?? definition) === shown.path ? revealed : null}
        readOnly={isLocked}
        onType={(text) => edit((before) => typeInto(before, index, text))}
        onFix={onFix}
      />
    </>
  );
}

/** The briefs and diagrams in the other files follow. The file under the cursor is left as typed. */
function typeInto(content: TeamContent, index: number, text: string): TeamContent {
  const typed = retype(content, text, index);
  if (typed === content || typed.files.length === 1) return typed;
  const refreshed = refreshTeam(typed);
  return dequal(refreshed.files[index], typed.files[index]) ? refreshed : typed;
}

function sourceOf({ files, format }: TeamContent, index: number): Source {
  const { path, text } = files[index] ?? files[0];
  return {
    text,
    syntax: /\.(?:ya?ml|json)$/i.test(path) ? "yaml" : /\.md$/i.test(path) ? "markdown" : "plain",
    keys: [],
    lastKeyLine: index === 0 ? Number.POSITIVE_INFINITY : 0,
    complete: (typed, offset) => (index === 0 ? teamCompletionsAt(format, typed, offset) : []),
  };
}
