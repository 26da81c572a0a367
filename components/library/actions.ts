"use server";

import { listDesigns } from "@/lib/server/design/list-designs";
import { listTags } from "@/lib/server/design/list-tags";
import { asAction } from "../door";

export const listDesignsAction = asAction(listDesigns);
export const listTagsAction = asAction(listTags);
