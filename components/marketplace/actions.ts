"use server";

import { packMarketplace } from "@/lib/server/marketplace/pack-marketplace";
import { planMarketplace } from "@/lib/server/marketplace/plan-marketplace";
import { writeMarketplace } from "@/lib/server/marketplace/write-marketplace";
import { asAction } from "../door";

export const planMarketplaceAction = asAction(planMarketplace);
export const packMarketplaceAction = asAction(packMarketplace);
export const writeMarketplaceAction = asAction(writeMarketplace);
