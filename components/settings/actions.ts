"use server";

import { tuneRule } from "@/lib/server/settings/tune-rule";
import { asJobAction } from "../door";

export const tuneRuleAction = asJobAction(tuneRule);
