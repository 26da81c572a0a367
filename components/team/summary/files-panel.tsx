import { type ReactNode, useMemo, useState } from "react";
import type { TeamContent } from "@/lib/formats/content";
import { type AnyFormatId, FORMAT_LABELS, TEAM_FORMAT_IDS } from "@/lib/formats/format-id";
import { convertTeam } from "@/lib/formats/team/convert-team";
import { createTeamContent } from "@/lib/formats/team/team-content";
import type { Team } from "@/lib/team/team";
import { CodeText } from "../../ui/code-block";
import { Panel } from "../../ui/panel";
import { Select } from "../../ui/select";
import { useDebounced } from "../../ui/use-debounced";
import { fileTree } from "./file-tree";

const FORMAT_OPTIONS = TEAM_FORMAT_IDS.map((id) => ({ value: id, label: FORMAT_LABELS[id] }));

export function FilesPanel({ team, content }: { team: Team; content?: TeamContent }): ReactNode {
  const [format, setFormat] = useState<AnyFormatId>(
    content && content.format !== "muster" ? content.format : "team-config",
  );
  const source = useDebounced(content ?? team, 300);
  const tree = useMemo(() => {
    const { files } = convertTeam(
      "files" in source ? source : createTeamContent(source, "muster"),
      format,
    );
    return fileTree(files.map(({ path }) => path));
  }, [source, format]);
  return (
    <Panel
      title="Files"
      aside={
        <Select
          aria-label="Format of the files"
          options={FORMAT_OPTIONS}
          value={format}
          onChange={setFormat}
        />
      }
    >
      <div className="p-3.5">
        <CodeText text={tree} />
      </div>
    </Panel>
  );
}
