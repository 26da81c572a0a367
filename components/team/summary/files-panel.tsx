import { type ReactNode, useCallback } from "react";
import type { TeamContent } from "@/lib/formats/content";
import type { AnyFormatId } from "@/lib/formats/format-id";
import { convertTeam } from "@/lib/formats/team/convert-team";
import { createTeamContent } from "@/lib/formats/team/team-content";
import type { Team } from "@/lib/team/team";
import { useDebounced } from "../../ui/use-debounced";
import { fileTree } from "./file-tree";
import { FileTreePanel } from "./file-tree-panel";

export function FilesPanel({ team, content }: { team: Team; content?: TeamContent }): ReactNode {
  const source = useDebounced(content ?? team, 300);
  const treeIn = useCallback(
    (format: AnyFormatId) => {
      const { files } = convertTeam(
        "files" in source ? source : createTeamContent(source, "muster"),
        format,
      );
      return fileTree(files.map(({ path }) => path));
    },
    [source],
  );
  return <FileTreePanel native={content?.format} trees={treeIn} />;
}
