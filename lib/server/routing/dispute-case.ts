import { z } from "zod";
import { changeContent, readContent } from "@/lib/formats/agent-content";
import { fail, ok } from "@/lib/result";
import { LONGEST_NOTE } from "@/lib/review/limits";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { findUnarchived } from "../design/find-design";
import { fitsLimits } from "../draft/fits-limits";
import { mergeIntoDraft } from "../draft/merge-into-draft";
import { readDraft } from "../draft/read-draft";
import { defineUseCase } from "../use-case";
import { recordDisputes } from "./record-disputes";

/** Marks one case "the router is wrong here". The mark is in the draft, so it is reviewed with it. */
export const disputeCase = defineUseCase({
  permission: "edit",
  input: z.object({
    slug: z.string(),
    prompt: z.string().trim().min(1),
    reason: z.string().trim().max(LONGEST_NOTE),
  }),
  run: (actor, { slug, prompt, reason }) =>
    transaction(async (tx) => {
      const found = await findUnarchived(tx, slug);
      if (!found.ok) return found;
      const design = found.value;
      if (reason === "") {
        const remedy = "Say why a host would choose otherwise. Reviewers will read it.";
        return fail("invalid", "Overruling the router takes a reason.", remedy);
      }
      const { content: base } = await readDraft(tx, design);
      if (base.kind !== "agent") {
        return fail("invalid", `${slug} is a team, which has no trigger cases.`, "Name an agent.");
      }
      const dispute = { id: prompt, reason };
      const others = readContent(base).agent.disputes.filter(({ id }) => id !== prompt);
      const incoming = changeContent(base, { disputes: [...others, dispute] });
      const fits = fitsLimits(incoming);
      if (!fits.ok) return fits;
      const { draft } = await mergeIntoDraft(tx, actor, design, { base, incoming });
      await recordEvent(tx, actor, design.id, { action: "draft.saved" });
      await recordDisputes(tx, actor, design.id, draft.content);
      return ok({ revision: draft.revision });
    }),
});
