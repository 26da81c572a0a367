"use server";

import { addHistory } from "@/lib/server/history/add-history";
import { proposeRole } from "@/lib/server/history/propose-role";
import { removeHistory } from "@/lib/server/history/remove-history";
import { startAnalysis } from "@/lib/server/history/start-analysis";
import { asAction, asJobAction } from "../door";

export const addHistoryAction = asAction(addHistory);
export const removeHistoryAction = asAction(removeHistory);
export const proposeRoleAction = asAction(proposeRole);
export const startAnalysisAction = asJobAction(startAnalysis);
