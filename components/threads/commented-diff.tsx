"use client";

import { useQuery } from "@tanstack/react-query";
import { Fragment, type ReactNode, useMemo } from "react";
import type { WithFields } from "@/lib/threads/design-field";
import { fileLines } from "@/lib/threads/file-lines";
import { anchorToField, anchorToLines } from "@/lib/threads/make-anchor";
import { useMe } from "../account/me";
import { SidecarDiff } from "../diff/content-diff";
import type { LineChoice } from "../diff/line-choice";
import { type FilePair, pairFiles } from "../diff/pair-files";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Panel } from "../ui/panel";
import { CommentedFields } from "./commented-fields";
import { CommentedFile } from "./commented-file";
import { NewThread } from "./new-thread";
import { type Placed, spotOf } from "./placed";
import { mentionableQuery, threadsQuery } from "./queries";
import type { RenderedThread } from "./render-thread";
import { ThreadCard } from "./thread-card";
import { ThreadIndex, WHOLE_DESIGN } from "./thread-index";
import { ThreadScopeContext } from "./thread-scope";
import { useChosenAnchor } from "./use-chosen-anchor";
import { useTargetThread } from "./use-target-thread";

interface Props {
  slug: string;
  /** Null shows the whole text, with nothing to compare. */
  before: WithFields | null;
  after: WithFields;
  /** The version that `after` is, or null for the draft. */
  version: number | null;
  labels?: readonly [string, string];
}

const NO_THREADS: RenderedThread[] = [];
const DESIGN = { kind: "design" } as const;
/** Of a whole text, over all its files. The rest is folded until it is asked for. */
const LINES_SHOWN = 2_500;

/** Every file and field of a design, with each thread where its text now is. */
export function CommentedDiff({ slug, before, after, version, labels }: Props): ReactNode {
  const me = useMe();
  const mayComment = me.may("comment");
  const isMember = me.kind !== "guest";
  const mayRead = isMember || mayComment;
  const query = useQuery({ ...threadsQuery(slug), enabled: mayRead });
  const { data: people = [] } = useQuery({ ...mentionableQuery, enabled: isMember });
  const threads = query.data ?? NO_THREADS;
  const target = useTargetThread(threads);
  const { chosen, turn, choose, close } = useChosenAnchor(slug, version);

  const spots = useMemo(
    () => threads.map((thread) => ({ thread, ...spotOf(thread.anchor, before, after) })),
    [threads, before, after],
  );
  const placed: Placed[] = spots.map(({ thread, ...spot }) => {
    const node = <ThreadCard key={thread.id} thread={thread} place={spot.place} />;
    return { ...spot, key: thread.id, node, isUnsent: false };
  });
  if (chosen && mayComment) {
    const spot = spotOf(chosen.anchor, before, after);
    const node = <NewThread {...chosen} place={spot.place} onClose={close} />;
    placed.push({ ...spot, key: `unsent ${turn}`, node, isUnsent: true });
  }

  function chooseLines({ old, current }: FilePair, { side, ...range }: LineChoice): void {
    const [content, file] = side === "left" ? [before, old] : [after, current];
    if (!content || !file) return;
    choose({ ...anchorToLines(content, file, range), isRemoved: side === "left" });
  }

  const columns = before ? (labels ?? (["Before", "After"] as const)) : undefined;
  // A team's fields say in words what its files say in syntax, so those stay folded.
  let linesLeft = before || after.kind === "team" ? 0 : LINES_SHOWN;
  const files = pairFiles(before ?? after, after).map((pair) => {
    const unfolded = linesLeft;
    linesLeft -= pair.current ? fileLines(pair.current).lines.length : 0;
    return (
      <CommentedFile
        key={pair.title}
        pair={pair}
        labels={columns}
        unfolded={unfolded}
        placed={placed}
        onChoose={mayComment ? (lines) => chooseLines(pair, lines) : undefined}
      />
    );
  });
  const fields = (
    <CommentedFields
      before={before}
      after={after}
      placed={placed}
      onChoose={mayComment ? (field) => choose(anchorToField(after, field)) : undefined}
    />
  );
  const [outdated = [], general = []] = ["outdated", "design"].map((kind) =>
    placed.flatMap(({ place, key, node }) =>
      place.kind === kind ? <Fragment key={key}>{node}</Fragment> : [],
    ),
  );

  return (
    <ThreadScopeContext value={{ slug, version, people, target }}>
      <div className="flex min-w-0 flex-col gap-4">
        {query.error && (
          <Callout tone="bad" action={<Button onClick={() => query.refetch()}>Try again</Button>}>
            The comments could not be loaded. {query.error.message}
          </Callout>
        )}
        {mayRead && <ThreadIndex threads={spots} isLoaded={query.data !== undefined} />}
        {!before && fields}
        {files}
        {before && columns && <SidecarDiff before={before} after={after} labels={columns} />}
        {before && fields}
        {outdated.length > 0 && (
          <Panel title="Outdated" aside="On text that is not here">
            <div className="flex flex-col gap-2 p-2">{outdated}</div>
          </Panel>
        )}
        {(mayComment || general.length > 0) && (
          <Panel title="On the whole design">
            <div id={WHOLE_DESIGN} className="flex flex-col gap-2 p-2">
              {general}
              {mayComment && <NewThread anchor={DESIGN} version={version} place={DESIGN} />}
            </div>
          </Panel>
        )}
      </div>
    </ThreadScopeContext>
  );
}
