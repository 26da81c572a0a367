import { type ReactNode, useMemo } from "react";
import type { FileChange } from "@/lib/ship/plan";
import { DiffLines } from "../diff/diff-lines";
import { diffRows } from "../diff/diff-rows";
import { SAME_WORDS } from "../diff/text-diff";
import { Badge, type Tint } from "../ui/badge";
import { CodeText } from "../ui/code-block";
import { Disclosure } from "./disclosure";
import { ShortList } from "./short-list";

const CHANGES: Record<FileChange["change"], readonly [Tint, string]> = {
  create: ["good", "Create"],
  update: ["accent", "Change"],
  delete: ["bad", "Delete"],
  unchanged: ["neutral", "Unchanged"],
  left: ["warn", "Edited, so left"],
};

interface Props {
  label: string;
  files: readonly FileChange[];
  /** A changed file starts with its diff in view. */
  opensChanges?: boolean;
}

export function FileChanges({ label, files, opensChanges }: Props): ReactNode {
  return (
    <ShortList label={label} items={files} first={12}>
      {(file) => (
        <li key={file.path}>
          <Disclosure
            startsOpen={opensChanges && file.change === "update"}
            className="rounded py-1"
            summary={
              <>
                <code className="wrap-anywhere min-w-0 flex-1 text-xs">{file.path}</code>
                <Badge tint={CHANGES[file.change][0]}>{CHANGES[file.change][1]}</Badge>
              </>
            }
          >
            <div className="my-1 overflow-hidden rounded-md border">
              <FileText {...file} />
            </div>
          </Disclosure>
        </li>
      )}
    </ShortList>
  );
}

function FileText({ change, before, after }: FileChange): ReactNode {
  const rows = useMemo(
    () => (change === "update" ? diffRows(before ?? "", after ?? "") : null),
    [change, before, after],
  );
  if (rows?.some(({ kind }) => kind === "changed")) {
    return <DiffLines rows={rows} columns={["There now", "Afterwards"]} />;
  }
  const text = after ?? before;
  return (
    <div className="p-3 text-xs">
      {rows ? SAME_WORDS : text ? <CodeText text={text} /> : "It has no text to show."}
    </div>
  );
}
