"use server";

import { changeRole } from "@/lib/server/member/change-role";
import { inviteMember } from "@/lib/server/member/invite-member";
import { removeMember } from "@/lib/server/member/remove-member";
import { revokeInvitation } from "@/lib/server/member/revoke-invitation";
import { asAction } from "../door";

export const inviteMemberAction = asAction(inviteMember);
export const revokeInvitationAction = asAction(revokeInvitation);
export const changeRoleAction = asAction(changeRole);
export const removeMemberAction = asAction(removeMember);
