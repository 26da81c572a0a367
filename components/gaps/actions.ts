"use server";

import { listCapabilities } from "@/lib/server/catalog/list-capabilities";
import { asAction } from "../door";

export const listCapabilitiesAction = asAction(listCapabilities);
