"use server";

import { startEvaluation } from "@/lib/server/evaluation/start-evaluation";
import { publishVersion } from "@/lib/server/release/publish-version";
import { rollBack } from "@/lib/server/release/roll-back";
import { buildVersion } from "@/lib/server/version/build-version";
import { restoreVersion } from "@/lib/server/version/restore-version";
import { asAction, asJobAction } from "../door";

export const buildAction = asAction(buildVersion);
export const evaluateAction = asJobAction(startEvaluation);
export const publishAction = asAction(publishVersion);
export const rollBackAction = asAction(rollBack);
export const restoreAction = asAction(restoreVersion);
