import { setImmediate as letOthersRun } from "node:timers/promises";
import { z } from "zod";
import type { Agent } from "@/lib/agent/agent";
import { readContent } from "@/lib/formats/agent-content";
import { ok, type Result } from "@/lib/result";
import { proposeCases } from "@/lib/routing/gates/propose-cases";
import type { ProposedPrompt } from "@/lib/routing/gates/propose-prompts";
import { CASES_NEEDED } from "@/lib/routing/gates/report";
import { localRouter } from "@/lib/routing/local-router";
import { db } from "../database/client";
import { findUnarchived } from "../design/find-design";
import { readDraft } from "../draft/read-draft";
import { readRoster } from "../routing/read-roster";
import { defineUseCase } from "../use-case";

export interface CaseOffer {
  confirmed: number;
  /** The likeliest first. */
  proposed: ProposedPrompt[];
}

export interface AgentCaseOffers {
  slug: string;
  description: string;
  shouldGet: CaseOffer;
  shouldNotGet: CaseOffer;
}

const AGENTS_AT_ONCE = 25;
const lexical = localRouter(null);

/**
 * Proposes prompts for those of these agents that have too few confirmed cases, a page at a time.
 * `next` is where in the list to go on from. Stores nothing.
 */
export const proposeCasesFor = defineUseCase({
  permission: "read",
  input: z.object({ slugs: z.array(z.string()), from: z.int().min(0).default(0) }),
  async run(
    _actor,
    { slugs, from },
  ): Promise<Result<{ agents: AgentCaseOffers[]; next: number | null }>> {
    const roster = await readRoster(db());
    const agents: AgentCaseOffers[] = [];
    for (const [offset, slug] of slugs.slice(from).entries()) {
      if (agents.length === AGENTS_AT_ONCE) return ok({ agents, next: from + offset });
      await letOthersRun();
      const design = await findUnarchived(db(), slug);
      const content = design.ok ? (await readDraft(db(), design.value)).content : null;
      if (content?.kind !== "agent") continue;
      const { agent, failure } = readContent(content);
      const hasEnough = [true, false].every((should) => countOf(agent, should) >= CASES_NEEDED);
      if (failure || hasEnough) continue;
      const self = roster.find((live) => live.slug === slug);
      const proposed = await proposeCases(lexical, agent, roster, self);
      agents.push({
        slug,
        description: agent.description,
        shouldGet: offerOf(agent, true, proposed.shouldGet),
        shouldNotGet: offerOf(agent, false, proposed.shouldNotGet),
      });
    }
    return ok({ agents, next: null });
  },
});

function countOf({ triggerCases }: Agent, should: boolean): number {
  return triggerCases.filter((one) => one.confirmed && one.shouldTrigger === should).length;
}

function offerOf(agent: Agent, should: boolean, fresh: readonly ProposedPrompt[]): CaseOffer {
  const waiting = agent.triggerCases
    .filter((one) => !one.confirmed && one.shouldTrigger === should && one.prompt.trim())
    .map(({ prompt }) => ({ prompt, source: "Its draft" }));
  return { confirmed: countOf(agent, should), proposed: [...waiting, ...fresh] };
}
