"use server";

import { addHistory } from "@/lib/server/history/add-history";
import { proposeRole } from "@/lib/server/history/propose-role";
import { removeHistory } from "@/lib/server/history/remove-history";
import { asAction } from "../door";

export const addHistoryAction = asAction(addHistory);
export const removeHistoryAction = asAction(removeHistory);
export const proposeRoleAction = asAction(proposeRole);
