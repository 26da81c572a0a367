"use server";

import { archiveTemplate } from "@/lib/server/template/archive-template";
import { listTemplates } from "@/lib/server/template/list-templates";
import { saveTemplate } from "@/lib/server/template/save-template";
import { asAction } from "../door";

export const listTemplatesAction = asAction(listTemplates);
export const saveTemplateAction = asAction(saveTemplate);
export const archiveTemplateAction = asAction(archiveTemplate);
