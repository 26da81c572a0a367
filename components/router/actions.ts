"use server";

import { cancelPreparation } from "@/lib/server/routing/cancel-preparation";
import { downloadEmbeddingModel } from "@/lib/server/routing/download-embedding-model";
import { getRouterStatus } from "@/lib/server/routing/get-router-status";
import { removeEmbeddingModel } from "@/lib/server/routing/remove-embedding-model";
import { setEmbeddingFolder } from "@/lib/server/routing/set-embedding-folder";
import { setRouterMethod } from "@/lib/server/routing/set-router-method";
import { asAction } from "../door";

export const getRouterStatusAction = asAction(getRouterStatus);
export const setRouterMethodAction = asAction(setRouterMethod);
export const downloadEmbeddingModelAction = asAction(downloadEmbeddingModel);
export const cancelPreparationAction = asAction(cancelPreparation);
export const removeEmbeddingModelAction = asAction(removeEmbeddingModel);
export const setEmbeddingFolderAction = asAction(setEmbeddingFolder);
