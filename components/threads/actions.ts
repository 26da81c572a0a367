"use server";

import { listPeople } from "@/lib/server/member/list-people";
import { applySuggestion } from "@/lib/server/thread/apply-suggestion";
import { listThreads } from "@/lib/server/thread/list-threads";
import { replyToThread } from "@/lib/server/thread/reply-to-thread";
import { resolveThread } from "@/lib/server/thread/resolve-thread";
import { startThread } from "@/lib/server/thread/start-thread";
import { asAction } from "../door";

export const listThreadsAction = asAction(listThreads);
export const startThreadAction = asAction(startThread);
export const replyAction = asAction(replyToThread);
export const resolveThreadAction = asAction(resolveThread);
export const applySuggestionAction = asAction(applySuggestion);
export const listPeopleAction = asAction(listPeople);
