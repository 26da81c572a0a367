"use server";

import { archiveTemplate } from "@/lib/server/template/archive-template";
import { saveTemplate } from "@/lib/server/template/save-template";
import { asAction } from "../door";

export const saveTemplateAction = asAction(saveTemplate);
export const archiveTemplateAction = asAction(archiveTemplate);
