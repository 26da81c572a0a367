"use server";

import { getConsequences } from "@/lib/server/consequence/get-consequences";
import { asAction } from "../door";

export const getConsequencesAction = asAction(getConsequences);
