"use server";

import { listDesigns } from "@/lib/server/design/list-designs";
import { asAction } from "../door";

export const listDesignsAction = asAction(listDesigns);
