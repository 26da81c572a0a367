import { useMemo } from "react";
import { changeTeam, readTeam } from "@/lib/formats/team/team-content";
import type { Team } from "@/lib/team/team";
import { useContent, useEditContent } from "../editor/use-content";
import { Part } from "./form/part";

/** The open draft's team. Changing any part of it edits the draft's text. */
export function useTeam(): Part<Team> {
  const content = useContent("team");
  const { team } = readTeam(content);
  const edit = useEditContent("team");
  return useMemo(
    () =>
      new Part(team, (change) =>
        edit((before) => {
          const now = readTeam(before).team;
          const next = change(now);
          // An undo hands back this very team, and gets its text too, comments and all.
          return next === team && next !== now ? content : changeTeam(before, next);
        }),
      ),
    [content, team, edit],
  );
}
