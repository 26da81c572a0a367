"use server";

import { addSkillFolder } from "@/lib/server/catalog/add-skill-folder";
import { listUsers } from "@/lib/server/catalog/list-users";
import { refreshServer } from "@/lib/server/catalog/refresh-server";
import { saveDataSource } from "@/lib/server/catalog/save-data-source";
import { saveFormula } from "@/lib/server/catalog/save-formula";
import { saveServer } from "@/lib/server/catalog/save-server";
import { saveSkillSpec } from "@/lib/server/catalog/save-skill-spec";
import { setEntryArchived } from "@/lib/server/catalog/set-entry-archived";
import { allowSkillSource } from "@/lib/server/skill/allow-skill-source";
import { asAction } from "../door";

export const addSkillFolderAction = asAction(addSkillFolder);
export const allowSkillSourceAction = asAction(allowSkillSource);
export const listUsersAction = asAction(listUsers);
export const refreshServerAction = asAction(refreshServer);
export const saveDataSourceAction = asAction(saveDataSource);
export const saveFormulaAction = asAction(saveFormula);
export const saveServerAction = asAction(saveServer);
export const saveSkillSpecAction = asAction(saveSkillSpec);
export const setEntryArchivedAction = asAction(setEntryArchived);
