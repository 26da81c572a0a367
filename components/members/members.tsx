"use client";

import { UserPlus, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ROLE_LABELS, ROLE_MEANINGS, ROLES } from "@/lib/people/roles";
import type { listMembers } from "@/lib/server/member/list-members";
import { plural } from "@/lib/text/plural";
import { useMe } from "../account/me";
import type { OutputOf } from "../door";
import { Button } from "../ui/button";
import { EmptyState } from "../ui/page";
import { Panel } from "../ui/panel";
import { useAction } from "../use-action";
import { revokeInvitationAction } from "./actions";
import { InviteDialog } from "./invite-dialog";
import { MemberRow, ROW } from "./member-row";

type Props = OutputOf<typeof listMembers>;

export function Members({ members, invitations }: Props): ReactNode {
  const me = useMe();
  const [isInviting, setInviting] = useState(false);
  if (!me.isTeam) return <Alone />;
  const owners = members.filter(({ role }) => role === "owner");
  const invite = me.may("administer") && (
    <Button size="small" tone="primary" onClick={() => setInviting(true)}>
      <UserPlus className="size-3.5" /> Invite
    </Button>
  );
  return (
    <>
      <Panel title={plural(members.length, "member")} aside={invite}>
        <ul className="divide-y">
          {members.map((member) => (
            <MemberRow
              key={member.id}
              member={member}
              isLastOwner={owners.length === 1 && owners[0] === member}
            />
          ))}
        </ul>
      </Panel>
      {invitations.length > 0 && (
        <Panel title="Open invitations">
          <ul className="divide-y">
            {invitations.map((invitation) => (
              <InvitationRow key={invitation.id} {...invitation} />
            ))}
          </ul>
        </Panel>
      )}
      <dl className="grid gap-x-6 gap-y-2 text-xs sm:grid-cols-2 lg:grid-cols-4">
        {ROLES.map((role) => (
          <div key={role}>
            <dt className="font-medium">{ROLE_LABELS[role]}</dt>
            <dd className="text-muted">{ROLE_MEANINGS[role]}</dd>
          </div>
        ))}
      </dl>
      {isInviting && <InviteDialog onClose={() => setInviting(false)} />}
    </>
  );
}

function InvitationRow({ id, name, role, expiresAt }: Props["invitations"][number]): ReactNode {
  const revoke = useAction(revokeInvitationAction);
  return (
    <li className={ROW}>
      <div className="min-w-0 flex-1 basis-48">
        <p dir="auto" className="wrap-anywhere font-medium">
          {name}
        </p>
        <p className="text-muted text-xs" suppressHydrationWarning>
          {`${ROLE_LABELS[role]} · expires ${expiresAt.toLocaleDateString("en", { dateStyle: "medium" })}`}
        </p>
      </div>
      <Button
        aria-label={`Revoke the invitation of ${name}`}
        busy={revoke.isPending}
        onClick={() => revoke.mutate({ id })}
      >
        Revoke
      </Button>
    </li>
  );
}

function Alone(): ReactNode {
  return (
    <EmptyState
      icon={Users}
      title="You are working alone"
      text="To invite others, start Muster with the address at which they will reach it. You become its owner, and keep all that you have made."
    >
      <code className="wrap-anywhere rounded-md border bg-canvas px-3 py-2 text-xs">
        muster serve --url https://muster.example.com
      </code>
    </EmptyState>
  );
}
