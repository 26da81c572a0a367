"use server";

import { createDesign } from "@/lib/server/design/create-design";
import { proposeDesign } from "@/lib/server/design/propose-design";
import { startFromBlueprint } from "@/lib/server/design/start-from-blueprint";
import { asAction } from "../door";

export const proposeAction = asAction(proposeDesign);
export const blueprintAction = asAction(startFromBlueprint);
export const createDesignAction = asAction(createDesign);
