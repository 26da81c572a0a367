"use server";

import { previewImport } from "@/lib/server/import/preview-import";
import { startImport } from "@/lib/server/import/start-import";
import { asAction, asJobAction } from "../door";

export const previewImportAction = asAction(previewImport);
export const startImportAction = asJobAction(startImport);
