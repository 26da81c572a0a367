"use server";

import { listModels } from "@/lib/server/model/list-models";
import { asAction } from "../door";

export const listModelsAction = asAction(listModels);
