import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { DesignKind } from "@/lib/design/design-kind";
import { plural } from "@/lib/text/plural";
import { ContentDiff } from "../diff/content-diff";
import { useStartJob } from "../job/use-start-job";
import { Disclosure } from "../ship/disclosure";
import { ShortList } from "../ship/short-list";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog } from "../ui/dialog";
import { useUnticked } from "../ui/use-unticked";
import { startEditsAction } from "./actions";
import { fixableQuery, fixQuery } from "./queries";
import { ReviewFooter } from "./review-footer";

interface Props {
  kind: DesignKind;
  /** Left out, it is the whole library. */
  slugs?: string[];
  /** Left out, it is every safe fix. */
  rule?: string;
  onClose: () => void;
}

export function FixDialog({ kind, slugs, rule, onClose }: Props): ReactNode {
  const { data: drafts, error } = useQuery(fixableQuery({ among: slugs ?? kind, rule }));
  const { isTicked, box } = useUnticked();
  const start = useStartJob(startEditsAction);
  const chosen = drafts?.filter(({ slug }) => isTicked(slug)) ?? [];
  const edit = { kind: "fix", rule } as const;
  const rest = slugs && drafts ? slugs.length - drafts.length : 0;

  return (
    <Dialog
      wide
      title={rule ? `Fix ${rule}` : "Apply safe fixes"}
      description="Only drafts change. Each one's present text stays as a version, and you can undo the lot."
      onClose={onClose}
    >
      {error && <Callout tone="bad">{error.message}</Callout>}
      {!drafts && !error && <p className="text-muted">Looking for fixes…</p>}
      {drafts?.length === 0 && (
        <Callout>
          {rule
            ? "None of these has a fix for this rule. Mend them in their editors."
            : "None of these has a safe fix. Findings lists the others, rule by rule."}
        </Callout>
      )}
      {drafts?.some(({ hits }) => hits.some(({ fix }) => fix === "unsafe")) && (
        <Callout tone="warn">This fix can change what the author meant. Read each change.</Callout>
      )}
      <ShortList
        label="Drafts to fix"
        items={drafts ?? []}
        first={50}
        className="divide-y rounded-lg border empty:hidden"
      >
        {(draft) => (
          <li key={draft.slug} className="flex items-start gap-2 pl-3.5">
            <input {...box([draft.slug])} aria-label={`Fix ${draft.slug}`} className="mt-2.5" />
            <div className="min-w-0 flex-1">
              <Disclosure
                startsOpen={draft === drafts?.[0]}
                className="py-2 pr-3.5"
                summary={
                  <>
                    <span className="min-w-0 flex-1 truncate font-medium">{draft.slug}</span>
                    {!rule && (
                      <code className="truncate text-muted text-xs">
                        {draft.hits.map((hit) => hit.rule).join(", ")}
                      </code>
                    )}
                  </>
                }
              >
                <FixDiff slug={draft.slug} rule={rule} />
              </Disclosure>
            </div>
          </li>
        )}
      </ShortList>
      {drafts && drafts.length > 0 && (
        <ReviewFooter note={rest > 0 ? `${plural(rest, "other")} with no such fix will stay.` : ""}>
          <Button
            tone="primary"
            busy={start.isPending}
            disabled={chosen.length === 0}
            onClick={() =>
              start.mutate({
                edits: chosen.map(({ slug, revision }) => ({ slug, revision, edit })),
              })
            }
          >
            Fix {plural(chosen.length, kind)}
          </Button>
        </ReviewFooter>
      )}
    </Dialog>
  );
}

function FixDiff(request: { slug: string; rule?: string }): ReactNode {
  const { data, error } = useQuery(fixQuery(request));
  return (
    <div className="flex flex-col gap-2 pr-3.5 pb-3">
      {error && <Callout tone="bad">{error.message}</Callout>}
      {!data && !error && <p className="text-muted">Working it out…</p>}
      {data && <ContentDiff {...data} labels={["Now", "Fixed"]} />}
    </div>
  );
}
