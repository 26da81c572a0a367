import { z } from "zod";
import { DESIGN_KINDS } from "@/lib/design/design-kind";
import { ok } from "@/lib/result";
import { type RuleHit, ruleHitSchema } from "@/lib/rules/rule-hits";
import { db } from "../database/client";
import { selectDraftHits } from "../database/finding-queries";
import { defineUseCase } from "../use-case";

/** Those of these drafts that have a fix for the rule, or with no rule a safe one. Reads no file. */
export const listFixable = defineUseCase({
  permission: "read",
  input: z.object({
    /** Slugs, or a whole library. */
    among: z.union([z.array(z.string()), z.enum(DESIGN_KINDS)]),
    rule: z.string().optional(),
  }),
  async run(_actor, { among, rule }) {
    const isWanted = (hit: RuleHit): boolean =>
      rule === undefined ? hit.fix === "safe" : hit.rule === rule && hit.fix !== null;
    const drafts = await selectDraftHits(db(), among);
    return ok(
      drafts.flatMap(({ findings, ...draft }) => {
        const hits = z.array(ruleHitSchema).parse(JSON.parse(findings)).filter(isWanted);
        return hits.length > 0 ? { ...draft, hits } : [];
      }),
    );
  },
});
