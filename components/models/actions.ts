"use server";

import { removeModel } from "@/lib/server/model/remove-model";
import { saveModel } from "@/lib/server/model/save-model";
import { setDefaultModel } from "@/lib/server/model/set-default-model";
import { setRealTestPolicy } from "@/lib/server/settings/set-real-test-policy";
import { asAction } from "../door";

export const saveModelAction = asAction(saveModel);
export const removeModelAction = asAction(removeModel);
export const setDefaultModelAction = asAction(setDefaultModel);
export const setRealTestPolicyAction = asAction(setRealTestPolicy);
