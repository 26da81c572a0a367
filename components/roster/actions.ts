"use server";

import { addClause } from "@/lib/server/roster/add-clause";
import { listOverlaps } from "@/lib/server/roster/list-overlaps";
import { previewClause } from "@/lib/server/roster/preview-clause";
import { recommendTeam } from "@/lib/server/roster/recommend-team";
import { startTeam } from "@/lib/server/roster/start-team";
import { tryPrompt } from "@/lib/server/roster/try-prompt";
import { undoClause } from "@/lib/server/roster/undo-clause";
import { asAction } from "../door";

export const listOverlapsAction = asAction(listOverlaps);
export const previewClauseAction = asAction(previewClause);
export const addClauseAction = asAction(addClause);
export const undoClauseAction = asAction(undoClause);
export const tryPromptAction = asAction(tryPrompt);
export const recommendTeamAction = asAction(recommendTeam);
export const startTeamAction = asAction(startTeam);
