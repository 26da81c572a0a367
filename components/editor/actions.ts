"use server";

import { resolveConflict } from "@/lib/server/draft/resolve-conflict";
import { asAction } from "../door";

export const resolveConflictAction = asAction(resolveConflict);
