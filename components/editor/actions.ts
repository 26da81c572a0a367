"use server";

import { getDraft } from "@/lib/server/draft/get-draft";
import { resolveConflict } from "@/lib/server/draft/resolve-conflict";
import { saveDraft } from "@/lib/server/draft/save-draft";
import { asAction } from "../door";

export const getDraftAction = asAction(getDraft);
export const saveDraftAction = asAction(saveDraft);
export const resolveConflictAction = asAction(resolveConflict);
