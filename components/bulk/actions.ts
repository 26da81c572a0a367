"use server";

import { countSharedNames } from "@/lib/server/bulk/count-shared-names";
import { proposeCasesFor } from "@/lib/server/bulk/propose-cases-for";
import { proposeRenames } from "@/lib/server/bulk/propose-renames";
import { startEdits } from "@/lib/server/bulk/start-edits";
import { startUndo } from "@/lib/server/bulk/start-undo";
import { listFixable } from "@/lib/server/finding/list-fixable";
import { previewFix } from "@/lib/server/finding/preview-fix";
import { weighOverlaps } from "@/lib/server/roster/weigh-overlaps";
import { asAction, asJobAction } from "../door";

export const listFixableAction = asAction(listFixable);
export const previewFixAction = asAction(previewFix);
export const proposeCasesForAction = asAction(proposeCasesFor);
export const countSharedNamesAction = asAction(countSharedNames);
export const proposeRenamesAction = asAction(proposeRenames);
export const weighOverlapsAction = asAction(weighOverlaps);
export const startEditsAction = asJobAction(startEdits);
export const startUndoAction = asJobAction(startUndo);
