"use server";

import { exportDesigns } from "@/lib/server/export/export-designs";
import { asAction } from "../door";

export const exportAction = asAction(exportDesigns);
