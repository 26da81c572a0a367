"use server";

import { checkGateway } from "@/lib/server/gateway/check-gateway";
import { inspectFolder } from "@/lib/server/target/inspect-folder";
import { listTargets } from "@/lib/server/target/list-targets";
import { saveTarget } from "@/lib/server/target/save-target";
import { setTargetRemoved } from "@/lib/server/target/set-target-removed";
import { suggestFolder } from "@/lib/server/target/suggest-folder";
import { asAction } from "../door";

export const listTargetsAction = asAction(listTargets);
export const inspectFolderAction = asAction(inspectFolder);
export const suggestFolderAction = asAction(suggestFolder);
export const saveTargetAction = asAction(saveTarget);
export const setTargetRemovedAction = asAction(setTargetRemoved);
export const checkGatewayAction = asAction(checkGateway);
