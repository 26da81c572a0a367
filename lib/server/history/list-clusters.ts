import { z } from "zod";
import { composeDescription } from "@/lib/agent/compose/compose-description";
import type { Cluster, Findings } from "@/lib/history/find-clusters";
import { answersFor, sentenceFor } from "@/lib/history/role-answers";
import { shortfallOf } from "@/lib/history/shortfall";
import { ok, type Result } from "@/lib/result";
import type { RouterMethod } from "@/lib/routing/router";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { analyseHistory } from "./analyse-history";
import { readProposed } from "./read-proposed";
import { takeTurns } from "./take-turns";

export interface ListedCluster extends Cluster {
  /** Its work in a sentence, for a person who asks for the role on their own authority. */
  sentence: string;
  /** What proposing it would make. Null while a signal falls short. */
  proposal: { name: string; description: string } | null;
  /** The slug of the design that was proposed for this role already. */
  proposed: string | null;
}

export interface ClusterList extends Findings {
  clusters: ListedCluster[];
  method: RouterMethod;
}

/** The work that no agent takes well, with the five signals for each cluster of it. */
export const listClusters = defineUseCase({
  permission: "read",
  input: z.object({}),
  async run(): Promise<Result<ClusterList>> {
    const { roster, clusters, ...findings } = await analyseHistory(db());
    const { takenNames, slugOfRole, filledRoles } = await readProposed(db());
    const pause = takeTurns();
    const listed: ListedCluster[] = [];
    // The notes that asked for a role stay in the history after it has gone live.
    for (const cluster of clusters.filter(({ title }) => !filledRoles.has(title))) {
      const answers = shortfallOf(cluster.signals) ? null : answersFor(cluster, roster, takenNames);
      listed.push({
        ...cluster,
        sentence: sentenceFor(cluster),
        proposal: answers && { name: answers.name, description: composeDescription(answers) },
        proposed: slugOfRole.get(cluster.title) ?? null,
      });
      await pause();
    }
    return ok({ ...findings, clusters: listed });
  },
});
