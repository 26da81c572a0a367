"use server";

import { cancelJob } from "@/lib/server/job/cancel-job";
import { getJob } from "@/lib/server/job/get-job";
import { startBulkJob } from "@/lib/server/job/start-bulk-job";
import { asAction, asJobAction } from "../door";

export const getJobAction = asAction(getJob);
export const cancelJobAction = asAction(cancelJob);
export const startBulkJobAction = asJobAction(startBulkJob);
