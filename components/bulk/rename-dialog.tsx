import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { plural } from "@/lib/text/plural";
import { useStartJob } from "../job/use-start-job";
import { ShortList } from "../ship/short-list";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog } from "../ui/dialog";
import { useUnticked } from "../ui/use-unticked";
import { startEditsAction } from "./actions";
import { NamesakeSummary } from "./namesake-summary";
import { renamesQuery } from "./queries";
import { RenameChoice } from "./rename-choice";
import { ReviewFooter } from "./review-footer";

interface Props {
  /** Left out, it is the whole library. */
  slugs?: string[];
  onClose: () => void;
}

export function RenameDialog({ slugs, onClose }: Props): ReactNode {
  const { data: shared, error } = useQuery(renamesQuery(slugs));
  const [typed, setTyped] = useState<ReadonlyMap<string, string>>(new Map());
  const { isTicked, box } = useUnticked();
  const start = useStartJob(startEditsAction);
  const chosen = (shared ?? [])
    .flatMap(({ others }) => others)
    .filter(({ slug }) => isTicked(slug))
    .map(({ slug, revision, proposed }) => ({
      slug,
      revision,
      edit: { kind: "rename", name: (typed.get(slug) ?? proposed).trim() } as const,
    }));
  const problems = problemsOf(chosen, new Set(shared?.map(({ name }) => name)));

  return (
    <Dialog
      wide
      title="Rename agents that share a name"
      description="Only the name changes, in each draft, and you can undo the lot. A name that says how the agent differs helps a host to choose."
      onClose={onClose}
    >
      {error && <Callout tone="bad">{error.message}</Callout>}
      {!shared && !error && <p className="text-muted">Looking for free names…</p>}
      {shared?.length === 0 && <Callout>Each agent has a name of its own.</Callout>}
      <ShortList
        label="Shared names"
        items={shared ?? []}
        first={50}
        className="divide-y rounded-lg border empty:hidden"
      >
        {({ name, keeper, others }) => (
          <li key={name} aria-label={name} className="flex flex-col gap-2.5 px-3.5 py-2.5">
            <div>
              <h3 className="wrap-anywhere">
                <span className="font-medium">{keeper.slug}</span>{" "}
                <span className="text-muted">
                  {keeper.isLive ? "is live under" : "keeps"} the name
                </span>{" "}
                <code>{name}</code>
              </h3>
              <NamesakeSummary {...keeper} />
            </div>
            {others.map((other) => (
              <RenameChoice
                key={other.slug}
                agent={other}
                from={name}
                to={typed.get(other.slug) ?? other.proposed}
                box={box([other.slug])}
                problem={problems.get(other.slug)}
                onChange={(to) => setTyped(new Map(typed).set(other.slug, to))}
              />
            ))}
          </li>
        )}
      </ShortList>
      {shared && shared.length > 0 && (
        <ReviewFooter
          note={problems.size > 0 ? `Mend ${plural(problems.size, "name")} first.` : ""}
        >
          <Button
            tone="primary"
            busy={start.isPending}
            disabled={chosen.length === 0 || problems.size > 0}
            onClick={() => start.mutate({ edits: chosen })}
          >
            Rename {plural(chosen.length, "agent")}
          </Button>
        </ReviewFooter>
      )}
    </Dialog>
  );
}

/** By slug, what the list itself shows to be wrong with a new name. */
function problemsOf(
  renames: readonly { slug: string; edit: { name: string } }[],
  kept: ReadonlySet<string>,
): Map<string, string> {
  const problems = new Map<string, string>();
  const given = new Set(kept);
  for (const { slug, edit } of renames) {
    if (edit.name === "") problems.set(slug, "Give it a name.");
    else if (given.has(edit.name)) problems.set(slug, "Another agent here has this name.");
    given.add(edit.name);
  }
  return problems;
}
