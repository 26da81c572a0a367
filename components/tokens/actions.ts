"use server";

import { createToken } from "@/lib/server/token/create-token";
import { revokeToken } from "@/lib/server/token/revoke-token";
import { asAction } from "../door";

export const createTokenAction = asAction(createToken);
export const revokeTokenAction = asAction(revokeToken);
