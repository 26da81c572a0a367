import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { designPath } from "@/lib/design/design-kind";
import {
  describeState,
  type FileState,
  type FileStatus,
  isPullable,
  remarkOn,
  type TargetStatus,
} from "@/lib/ship/drift";
import { writesFor } from "@/lib/ship/drift-write";
import { useMe } from "../account/me";
import { Badge, type Tint } from "../ui/badge";
import { Button, ButtonLink } from "../ui/button";
import { Link } from "../ui/link";
import { Sentence } from "../ui/sentence";
import { useUrlText } from "../ui/use-url-choice";
import type { Sync } from "./use-sync";

const FileDiffs = dynamic(() => import("./file-diffs").then((m) => m.FileDiffs));

const TINTS: Record<FileState, Tint> = {
  unreadable: "bad",
  changed_in_both: "warn",
  changed_on_disk: "warn",
  renamed: "warn",
  missing: "bad",
  new: "accent",
  changed_in_studio: "accent",
  in_step: "good",
};

const PULLS: Partial<Record<FileState, string>> = { new: "Import", missing: "Accept deletion" };
const NO_DIFF: readonly FileState[] = ["in_step", "missing", "unreadable"];

interface Props {
  file: FileStatus;
  status: TargetStatus;
  sync: Sync;
  namesDesign: boolean;
}

export function FileRow({ file, status, sync, namesDesign }: Props): ReactNode {
  const { path, state, design } = file;
  const { target } = status;
  const { may } = useMe();
  const [compared, compare] = useUrlText("compare");
  const id = `${target.name}/${path}`;
  // What a gateway would be sent is known only to the plan.
  const isUnknown = target.kind === "gateway" && state === "changed_in_studio";
  const hasDiff = !NO_DIFF.includes(state) && !isUnknown;
  const isOpen = hasDiff && compared === id;
  const remark = remarkOn(file, target);
  const write =
    may("publish") && (state === "changed_in_studio" || state === "missing")
      ? writesFor(
          { ...status, files: status.files.filter((one) => one.design?.slug === design?.slug) },
          [state],
        ).request
      : null;

  return (
    <li aria-label={path} className="flex flex-col gap-2 px-3.5 py-2">
      <div className="flex flex-wrap items-start gap-x-3 gap-y-1">
        <span className="flex h-6 shrink-0 items-center sm:w-40">
          <Badge tint={TINTS[state]}>{describeState(state, target)}</Badge>
        </span>
        <div className="wrap-anywhere min-w-0 flex-1 basis-56">
          <p className="flex min-h-6 flex-wrap items-center gap-x-3">
            <span className="font-mono text-xs">{path}</span>
            {design && namesDesign && (
              <Link href={designPath(design)} className="text-muted text-xs/6 hover:underline">
                {design.slug}
              </Link>
            )}
          </p>
          {remark && (
            <p className="text-muted text-xs/5">
              <Sentence text={remark} />
            </p>
          )}
        </div>
        <div className="flex gap-1.5 empty:hidden">
          {hasDiff && (
            <Button
              tone="quiet"
              size="small"
              aria-expanded={isOpen}
              onClick={() => compare(isOpen ? "" : id)}
            >
              Compare
            </Button>
          )}
          {design?.hasConflict && may("edit") && (
            <ButtonLink size="small" href={designPath(design)}>
              Settle
            </ButtonLink>
          )}
          {may("edit") && isPullable(file, target) && (
            <Button size="small" disabled={sync.isBusy} onClick={() => sync.pull([path])}>
              {PULLS[state] ?? "Pull"}
            </Button>
          )}
          {write && (
            <Button size="small" onClick={() => sync.show(write)}>
              {state === "missing" ? "Write again" : target.isLinked ? "Write" : "Upgrade"}
            </Button>
          )}
        </div>
      </div>
      {isOpen && <FileDiffs target={target} slug={design?.slug} path={path} />}
    </li>
  );
}
