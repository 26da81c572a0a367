import type { Fault } from "@/lib/behaviour/fault";
import { CANCELLED } from "@/lib/behaviour/results/test-faults";
import { fitting, MOST_LISTED } from "@/lib/routing/host-listing";
import type { RosterAgent, Router, Routing } from "@/lib/routing/router";
import { RouterError } from "@/lib/routing/router-error";
import { plural } from "@/lib/text/plural";
import type { JobWatch } from "../job/watch-job";
import type { Model } from "../model/model";
import { chooseAgent } from "./choose-agent";

const AT_ONCE = 4;

/** A language model chooses as a host's would. Overlaps, scans and shortlists are `local`'s. */
export function modelRouter(model: Model, local: Router, watch?: JobWatch): Router {
  return {
    method: "model",
    asks: { model: model.label, local },
    overlaps: local.overlaps,
    scan: local.scan,

    async route(roster, prompts) {
      if (roster.length === 0) return prompts.map((prompt) => routingOf(prompt, null));
      const lists = await shortlists(local, roster, prompts);
      await watch?.count("total", prompts.length);
      const routings: Routing[] = [];
      const faults: Fault[] = [];
      const queue = prompts.entries();
      let asked = 0;
      async function work(): Promise<void> {
        for (const [index, prompt] of queue) {
          // One error already leaves no verdict, so more questions would be paid for in vain.
          if (faults.length > 0 || watch?.signal.aborted) return;
          asked++;
          const { chosen, fault } = await chooseAgent(model, lists[index] ?? roster, prompt);
          if (fault) faults.push(fault);
          else routings[index] = routingOf(prompt, chosen);
          await watch?.count("done", 1);
        }
      }
      await Promise.all(Array.from({ length: AT_ONCE }, work));
      if (watch?.signal.aborted) throw new RouterError(CANCELLED.message, CANCELLED.remedy);
      const [first] = faults;
      if (!first) return routings;
      const tally = `${plural(faults.length, "error")}, ${asked - faults.length} answered, ${prompts.length - asked} not asked`;
      throw new RouterError(
        `\`${model.label}\` could not route ${plural(prompts.length, "prompt")} (${tally}). ${first.message}`,
        first.remedy,
      );
    },
  };
}

async function shortlists(
  local: Router,
  roster: readonly RosterAgent[],
  prompts: readonly string[],
): Promise<(readonly RosterAgent[])[]> {
  if (fitting(roster).length === roster.length) return prompts.map(() => roster);
  const byName = new Map(roster.map((agent) => [agent.name, agent]));
  const estimates = await local.route(roster, prompts, { ranked: MOST_LISTED });
  return estimates.map(({ ranking }) =>
    fitting(ranking.flatMap(({ name }) => byName.get(name) ?? [])),
  );
}

function routingOf(prompt: string, chosen: string | null): Routing {
  const why = { words: [], nearest: null, excludedBy: null };
  return { prompt, chosen, ranking: chosen === null ? [] : [{ name: chosen, score: 1, why }] };
}
