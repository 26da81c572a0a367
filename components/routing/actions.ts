"use server";

import { disputeCase } from "@/lib/server/routing/dispute-case";
import { surveyDraft } from "@/lib/server/routing/survey-draft";
import { asAction } from "../door";

export const surveyAction = asAction(surveyDraft);
export const disputeAction = asAction(disputeCase);
