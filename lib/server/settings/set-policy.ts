import { z } from "zod";
import { fail, ok } from "@/lib/result";
import { MOST_APPROVALS } from "@/lib/review/limits";
import { plural } from "@/lib/text/plural";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { findReviewers } from "../review/find-reviewers";
import { defineUseCase } from "../use-case";
import { APPROVALS_KEY, readRequiredApprovals } from "./read-policy";

/** Sets the approvals that publishing needs. It is never raised beyond what the members can give. */
export const setPolicy = defineUseCase({
  permission: "administer",
  input: z.object({ approvals: z.int().min(0).max(MOST_APPROVALS) }),
  run: (actor, { approvals }) =>
    transaction(async (tx) => {
      const before = await readRequiredApprovals(tx);
      if (approvals === before) return ok(undefined);
      const reviewers = (await findReviewers(tx)).length;
      if (approvals > before && approvals >= reviewers) {
        return fail(
          "invalid",
          `That takes ${approvals + 1} members who may review, counting the author, and this studio has ${plural(reviewers, "such member")}.`,
          "Invite more people first.",
        );
      }
      const [key, value] = [APPROVALS_KEY, String(approvals)];
      await tx.setting.upsert({ where: { key }, create: { key, value }, update: { value } });
      await recordEvent(tx, actor, null, { action: "policy.changed", approvals });
      return ok(undefined);
    }),
});
