"use server";

import { addSamples } from "@/lib/server/sample/add-samples";
import { removeSamples } from "@/lib/server/sample/remove-samples";
import { asAction } from "../door";

export const addSamplesAction = asAction(addSamples);
export const removeSamplesAction = asAction(removeSamples);
