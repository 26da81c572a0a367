"use server";

import { createDesign } from "@/lib/server/design/create-design";
import { findExisting } from "@/lib/server/design/find-existing";
import { proposeDesign } from "@/lib/server/design/propose-design";
import { startFromBlueprint } from "@/lib/server/design/start-from-blueprint";
import { getRealTestPolicy } from "@/lib/server/settings/get-real-test-policy";
import { asAction } from "../door";

export const proposeAction = asAction(proposeDesign);
export const findExistingAction = asAction(findExisting);
export const testPolicyAction = asAction(getRealTestPolicy);
export const blueprintAction = asAction(startFromBlueprint);
export const createDesignAction = asAction(createDesign);
