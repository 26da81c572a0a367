import { useMemo, useState } from "react";
import { editRuns } from "@/lib/design/edit-runs";
import type { TeamContent } from "@/lib/formats/content";
import { changeTeam, readTeam } from "@/lib/formats/team/team-content";
import { mergeContent } from "@/lib/release/merge-content";
import type { Team } from "@/lib/team/team";
import { useContent } from "../editor/use-content";
import { useEditContent } from "../editor/use-edit-content";
import { Part } from "./form/part";

/** The open draft's team. Changing any part of it edits the draft's text. */
export function useTeam(): Part<Team> {
  const content = useContent("team");
  const { team } = readTeam(content);
  const edit = useEditContent("team");
  const [inRun] = useState(editRuns<TeamContent>);
  return useMemo(() => {
    let written: TeamContent | null = null;
    return new Part(team, (change, field) =>
      edit((before) => {
        const now = readTeam(before).team;
        const next = change(now);
        // An undo hands back this very team, and gets its text too, with anyone's comments in it.
        if (next === team && next !== now) {
          const { ours, clean } = mergeContent(written, content, before);
          return clean && ours.kind === "team" ? ours : content;
        }
        const write = (start: TeamContent) => changeTeam(start, next);
        written = field ? inRun(before, field, write) : write(before);
        return written;
      }),
    );
  }, [content, team, edit, inRun]);
}
