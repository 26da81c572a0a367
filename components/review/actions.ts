"use server";

import { addReviewers } from "@/lib/server/review/add-reviewers";
import { decideReview } from "@/lib/server/review/decide-review";
import { listCandidates } from "@/lib/server/review/list-candidates";
import { requestReview } from "@/lib/server/review/request-review";
import { updateReview } from "@/lib/server/review/update-review";
import { withdrawReview } from "@/lib/server/review/withdraw-review";
import { setPolicy } from "@/lib/server/settings/set-policy";
import { asAction, asJobAction } from "../door";

export const listCandidatesAction = asAction(listCandidates);
export const requestReviewAction = asJobAction(requestReview);
export const addReviewersAction = asAction(addReviewers);
export const updateReviewAction = asJobAction(updateReview);
export const decideAction = asAction(decideReview);
export const withdrawAction = asAction(withdrawReview);
export const setPolicyAction = asAction(setPolicy);
