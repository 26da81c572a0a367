import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { findReviewers } from "../review/find-reviewers";
import { defineUseCase } from "../use-case";
import { readRequiredApprovals } from "./read-policy";

export const getPolicy = defineUseCase({
  permission: "read",
  input: z.object({}),
  async run() {
    const approvals = await readRequiredApprovals(db());
    return ok({ approvals, reviewers: (await findReviewers(db())).length });
  },
});
