"use client";

import { type ReactNode, useMemo, useState } from "react";
import { type AnyFormatId, FORMAT_LABELS, TEAM_FORMAT_IDS } from "@/lib/formats/format-id";
import { CodeText } from "../../ui/code-block";
import { Panel } from "../../ui/panel";
import { Select } from "../../ui/select";

const FORMAT_OPTIONS = TEAM_FORMAT_IDS.map((id) => ({ value: id, label: FORMAT_LABELS[id] }));

interface Props {
  /** The format that the team is kept in. */
  native?: AnyFormatId;
  /** The tree of each format, or the way to draw the one that is chosen. */
  trees: Record<string, string> | ((format: AnyFormatId) => string);
}

export function FileTreePanel({ native = "muster", trees }: Props): ReactNode {
  const [format, setFormat] = useState<AnyFormatId>(native === "muster" ? "team-config" : native);
  const tree = useMemo(
    () => (typeof trees === "function" ? trees(format) : trees[format]),
    [trees, format],
  );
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
        <CodeText text={tree ?? ""} />
      </div>
    </Panel>
  );
}
