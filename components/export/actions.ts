"use server";

import { exportDesigns } from "@/lib/server/export/export-designs";
import { exportOwnFormats } from "@/lib/server/export/export-own-formats";
import { asAction } from "../door";

export const exportAction = asAction(exportDesigns);
export const exportOwnFormatsAction = asAction(exportOwnFormats);
