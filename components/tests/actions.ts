"use server";

import { getTestResults } from "@/lib/server/test/get-test-results";
import { getTestRun } from "@/lib/server/test/get-test-run";
import { getTranscript } from "@/lib/server/test/get-transcript";
import { recordOutputs } from "@/lib/server/test/record-outputs";
import { getVersion } from "@/lib/server/version/get-version";
import { asAction, asJobAction } from "../door";

export const getTestResultsAction = asAction(getTestResults);
export const getTestRunAction = asAction(getTestRun);
export const getTranscriptAction = asAction(getTranscript);
export const getVersionAction = asAction(getVersion);
export const recordOutputsAction = asJobAction(recordOutputs);
