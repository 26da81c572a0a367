import { useMemo } from "react";
import { changeTeam, readTeam } from "@/lib/formats/team/team-content";
import type { Team } from "@/lib/team/team";
import { useContent, useEditContent } from "../editor/use-content";
import { Part } from "./form/part";

/** The open draft's team. Changing any part of it edits the draft's text. */
export function useTeam(): Part<Team> {
  const { team } = readTeam(useContent("team"));
  const edit = useEditContent("team");
  return useMemo(
    () =>
      new Part(team, (change) =>
        edit((before) => changeTeam(before, change(readTeam(before).team))),
      ),
    [team, edit],
  );
}
