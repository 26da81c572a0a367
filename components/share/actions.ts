"use server";

import { createLink } from "@/lib/server/share/create-link";
import { getNetworkAddress } from "@/lib/server/share/get-network-address";
import { listLinks } from "@/lib/server/share/list-links";
import { revokeLink } from "@/lib/server/share/revoke-link";
import { asAction } from "../door";

export const createLinkAction = asAction(createLink);
export const listLinksAction = asAction(listLinks);
export const revokeLinkAction = asAction(revokeLink);
export const networkAddressAction = asAction(getNetworkAddress);
