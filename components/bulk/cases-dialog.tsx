import { useInfiniteQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { CASES_NEEDED } from "@/lib/routing/gates/report";
import type { AgentCaseOffers } from "@/lib/server/bulk/propose-cases-for";
import { plural } from "@/lib/text/plural";
import { useStartJob } from "../job/use-start-job";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog } from "../ui/dialog";
import { startEditsAction } from "./actions";
import { CaseChoices } from "./case-choices";
import { caseOffersQuery } from "./queries";
import { ReviewFooter } from "./review-footer";

const SIDES = ["shouldGet", "shouldNotGet"] as const;
type Side = (typeof SIDES)[number];

/** A case counts once a person has confirmed it, so only the prompts on show are ever sent. */
export function CasesDialog({
  slugs,
  onClose,
}: {
  slugs: string[];
  onClose: () => void;
}): ReactNode {
  const offers = useInfiniteQuery(caseOffersQuery(slugs));
  const [changed, setChanged] = useState<Record<string, string[]>>({});
  const start = useStartJob(startEditsAction);
  const agents = offers.data?.pages.flatMap((page) => page.agents) ?? [];

  function chosenOf(agent: AgentCaseOffers, side: Side): string[] {
    const { confirmed, proposed } = agent[side];
    const needed = proposed.slice(0, Math.max(0, CASES_NEEDED - confirmed));
    return changed[`${side} ${agent.slug}`] ?? needed.map(({ prompt }) => prompt);
  }

  const edits = agents.flatMap((agent) => {
    const [shouldGet, shouldNotGet] = [
      chosenOf(agent, "shouldGet"),
      chosenOf(agent, "shouldNotGet"),
    ];
    const edit = { kind: "cases", shouldGet, shouldNotGet } as const;
    return shouldGet.length + shouldNotGet.length > 0 ? { slug: agent.slug, edit } : [];
  });
  const prompts = edits.flatMap(({ edit }) => [...edit.shouldGet, ...edit.shouldNotGet]).length;
  const short = agents.filter((agent) =>
    SIDES.some((side) => agent[side].confirmed + chosenOf(agent, side).length < CASES_NEEDED),
  ).length;

  return (
    <Dialog
      wide
      title="Confirm trigger cases"
      description={`A new agent needs ${CASES_NEEDED} prompts that it should get, and ${CASES_NEEDED} that it should not. Untick any that is wrong. One that someone really typed proves more.`}
      onClose={onClose}
    >
      {offers.error && <Callout tone="bad">{offers.error.message}</Callout>}
      {offers.isPending && <p className="text-muted">Proposing prompts…</p>}
      {offers.data && agents.length === 0 && (
        <Callout tone="good">No agent here that can be read is short of cases.</Callout>
      )}
      <ul aria-label="Agents" className="divide-y rounded-lg border empty:hidden">
        {agents.map((agent) => (
          <li key={agent.slug} aria-label={agent.slug} className="px-3.5 py-2.5">
            <h3 className="wrap-anywhere font-medium">{agent.slug}</h3>
            <p dir="auto" className="wrap-anywhere line-clamp-2 text-muted text-xs">
              {agent.description || "No description"}
            </p>
            <div className="mt-2 grid gap-x-5 gap-y-3 sm:grid-cols-2">
              {SIDES.map((side) => (
                <CaseChoices
                  key={side}
                  label={side === "shouldGet" ? "Should get" : "Should not get"}
                  {...agent[side]}
                  chosen={chosenOf(agent, side)}
                  onChange={(next) => setChanged({ ...changed, [`${side} ${agent.slug}`]: next })}
                />
              ))}
            </div>
          </li>
        ))}
      </ul>
      {agents.length > 0 && (
        <ReviewFooter note={short > 0 ? `${plural(short, "agent")} will still be short.` : ""}>
          {offers.hasNextPage && (
            <Button busy={offers.isFetchingNextPage} onClick={() => offers.fetchNextPage()}>
              Show more agents
            </Button>
          )}
          <Button
            tone="primary"
            busy={start.isPending}
            disabled={prompts === 0}
            onClick={() => start.mutate({ edits })}
          >
            Confirm {plural(prompts, "prompt")} for {plural(edits.length, "agent")}
          </Button>
        </ReviewFooter>
      )}
    </Dialog>
  );
}
