"use server";

import { ok, type Result } from "@/lib/result";
import { listPeople } from "@/lib/server/member/list-people";
import { applySuggestion } from "@/lib/server/thread/apply-suggestion";
import { deleteComment } from "@/lib/server/thread/delete-comment";
import { editComment } from "@/lib/server/thread/edit-comment";
import { listThreads } from "@/lib/server/thread/list-threads";
import { replyToThread } from "@/lib/server/thread/reply-to-thread";
import { resolveThread } from "@/lib/server/thread/resolve-thread";
import { startThread } from "@/lib/server/thread/start-thread";
import { asAction } from "../door";
import { type RenderedThread, renderThread } from "./render-thread";

export const startThreadAction = asAction(startThread);
export const replyAction = asAction(replyToThread);
export const editCommentAction = asAction(editComment);
export const deleteCommentAction = asAction(deleteComment);
export const resolveThreadAction = asAction(resolveThread);
export const applySuggestionAction = asAction(applySuggestion);
export const listPeopleAction = asAction(listPeople);

export async function listThreadsAction(input: {
  slug: string;
}): Promise<Result<RenderedThread[]>> {
  const threads = await asAction(listThreads)(input);
  if (!threads.ok) return threads;
  // A guest is not told who the members are.
  const people = await listPeopleAction({});
  return ok(threads.value.map((thread) => renderThread(thread, people.ok ? people.value : [])));
}
