"use server";

import { createLink } from "@/lib/server/share/create-link";
import { listLinks } from "@/lib/server/share/list-links";
import { revokeLink } from "@/lib/server/share/revoke-link";
import { asAction } from "../door";

export const createLinkAction = asAction(createLink);
export const listLinksAction = asAction(listLinks);
export const revokeLinkAction = asAction(revokeLink);
