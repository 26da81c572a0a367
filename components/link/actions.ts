"use server";

import { getDriftTexts } from "@/lib/server/link/get-drift-texts";
import { getStatus } from "@/lib/server/link/get-status";
import { linkFolder } from "@/lib/server/link/link-folder";
import { listDrift } from "@/lib/server/link/list-drift";
import { pullChanges } from "@/lib/server/link/pull-changes";
import { unlinkFolder } from "@/lib/server/link/unlink-folder";
import { asAction, asJobAction } from "../door";

export const getStatusAction = asAction(getStatus);
export const listDriftAction = asAction(listDrift);
export const getDriftTextsAction = asAction(getDriftTexts);
export const linkFolderAction = asJobAction(linkFolder);
export const unlinkFolderAction = asAction(unlinkFolder);
export const pullChangesAction = asJobAction(pullChanges);
