import { z } from "zod";
import { composeContent } from "@/lib/agent/compose/compose-agent";
import type { Extraction } from "@/lib/history/extraction";
import { answersFor } from "@/lib/history/role-answers";
import { shortfallOf } from "@/lib/history/shortfall";
import { fail, type Result } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { db, transaction } from "../database/client";
import { storeFromFlow } from "../design/store-from-flow";
import { defineUseCase } from "../use-case";
import { analyseHistory } from "./analyse-history";
import { readProposed } from "./read-proposed";

const LOOK_AGAIN = "Reload the page to see the clusters as they are now.";

/** Drafts a role on history's authority. The signals are the server's own, and nothing skips them. */
export const proposeRole = defineUseCase({
  permission: "edit",
  input: z.object({
    cluster: z.number().int(),
    name: z.string().trim().min(1, "Give the role a name").max(64).optional(),
    /** Those of the derived cases that the person confirmed. */
    confirmed: z.array(z.string()),
  }),
  async run(actor, { cluster: id, name, confirmed }): Promise<Result<{ slug: string }>> {
    const { clusters, roster } = await analyseHistory(db());
    const cluster = clusters.find((candidate) => candidate.id === id);
    if (!cluster) return fail("not_found", "That work is no longer a cluster.", LOOK_AGAIN);
    const shortfall = shortfallOf(cluster.signals);
    if (shortfall) {
      const remedy = "Add more history, or design the agent as a request of your own.";
      return fail("not_passed", `History does not support this role. ${shortfall}`, remedy);
    }
    const { positive, negative } = cluster.cases;
    if (confirmed.some((prompt) => !positive.includes(prompt) && !negative.includes(prompt))) {
      return fail("conflict", "The cases for this role have changed.", LOOK_AGAIN);
    }

    return transaction(async (tx) => {
      const { takenNames, slugOfRole } = await readProposed(tx);
      const earlier = slugOfRole.get(cluster.title);
      if (earlier) {
        const remedy = "Go on with that design, or archive it first.";
        return fail("conflict", `This role was proposed already, as \`${earlier}\`.`, remedy);
      }
      const answers = answersFor(cluster, roster, takenNames);
      const content = composeContent({
        ...answers,
        name: name ?? answers.name,
        shouldGet: positive.filter((prompt) => confirmed.includes(prompt)),
        shouldNotGet: negative.filter((prompt) => confirmed.includes(prompt)),
      });
      const stored = await storeFromFlow(tx, actor, content, { confirmed: false });
      if (!stored.ok) return stored;
      const { title: role, signals, neighbours } = cluster;
      const extraction: Extraction = { role, signals, neighbours };
      const design = await tx.design.update({
        where: { slug: stored.value.slug },
        data: { extraction: JSON.stringify(extraction) },
        select: { id: true },
      });
      await recordEvent(tx, actor, design.id, { action: "design.proposed" });
      return stored;
    });
  },
});
