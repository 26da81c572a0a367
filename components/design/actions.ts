"use server";

import { archiveDesigns } from "@/lib/server/design/archive-designs";
import { changeSlug } from "@/lib/server/design/change-slug";
import { duplicateDesign } from "@/lib/server/design/duplicate-design";
import { findNamesakes } from "@/lib/server/design/find-namesakes";
import { getDesign } from "@/lib/server/design/get-design";
import { unarchiveDesigns } from "@/lib/server/design/unarchive-designs";
import { asAction } from "../door";

export const getDesignAction = asAction(getDesign);
export const findNamesakesAction = asAction(findNamesakes);
export const duplicateAction = asAction(duplicateDesign);
export const changeSlugAction = asAction(changeSlug);
export const archiveAction = asAction(archiveDesigns);
export const unarchiveAction = asAction(unarchiveDesigns);
