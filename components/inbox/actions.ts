"use server";

import { countInbox } from "@/lib/server/inbox/count-inbox";
import { markRead } from "@/lib/server/inbox/mark-read";
import { asAction } from "../door";

export const countInboxAction = asAction(countInbox);
export const markReadAction = asAction(markRead);
