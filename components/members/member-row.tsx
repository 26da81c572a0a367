import { type ReactNode, useState } from "react";
import { ROLE_LABELS, type Role } from "@/lib/people/roles";
import type { listMembers } from "@/lib/server/member/list-members";
import { useMe } from "../account/me";
import type { OutputOf } from "../door";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog, DialogButtons } from "../ui/dialog";
import { TimeAgo } from "../ui/time-ago";
import { useAction } from "../use-action";
import { changeRoleAction, removeMemberAction } from "./actions";
import { RoleSelect } from "./role-select";

type Member = OutputOf<typeof listMembers>["members"][number];

export const ROW = "flex min-h-13 flex-wrap items-center gap-x-3 gap-y-2 px-3.5 py-2";

export function MemberRow({
  member,
  isLastOwner,
}: {
  member: Member;
  isLastOwner: boolean;
}): ReactNode {
  const me = useMe();
  const { id, name, email, role, joinedAt } = member;
  return (
    <li className={ROW}>
      <div className="min-w-0 flex-1 basis-48">
        <p className="wrap-anywhere font-medium">
          <bdi>{name}</bdi> {id === me.id && <Badge>You</Badge>}
        </p>
        <p className="wrap-anywhere text-muted text-xs">
          {email ? `${email} · joined` : "Joined"} <TimeAgo at={joinedAt} />
        </p>
      </div>
      {me.may("administer") && !isLastOwner ? (
        <MemberControls member={member} isMe={id === me.id} />
      ) : (
        <span className="text-muted">{isLastOwner ? "The only owner" : ROLE_LABELS[role]}</span>
      )}
    </li>
  );
}

function MemberControls({ member, isMe }: { member: Member; isMe: boolean }): ReactNode {
  const { id, name, role } = member;
  const [asking, setAsking] = useState<Role | "remove" | null>(null);
  const close = () => setAsking(null);
  const change = useAction(changeRoleAction, { onDone: close });
  const remove = useAction(removeMemberAction, { inlineError: true, onDone: close });
  const isAhead = change.isPending && change.variables.role;
  return (
    <div className="flex gap-2">
      <RoleSelect
        aria-label={`Role of ${name}`}
        className="w-28"
        value={isAhead || role}
        onChange={(next) => (isMe ? setAsking(next) : change.mutate({ id, role: next }))}
      />
      <Button aria-label={`Remove ${name}`} onClick={() => setAsking("remove")}>
        Remove
      </Button>
      {asking === "remove" && (
        <Dialog
          title={`Remove ${name}?`}
          description="They are signed out at once, and the invitations, share links and API tokens that they made stop working. Their work stays, under their name."
          onClose={close}
        >
          {remove.error && <Callout tone="bad">{remove.error.message}</Callout>}
          <DialogButtons>
            <Button onClick={close}>Keep</Button>
            <Button tone="primary" busy={remove.isPending} onClick={() => remove.mutate({ id })}>
              Remove
            </Button>
          </DialogButtons>
        </Dialog>
      )}
      {asking && asking !== "remove" && (
        <Dialog
          title="Stop being an owner?"
          description="Only another owner can undo this."
          onClose={close}
        >
          <DialogButtons>
            <Button onClick={close}>Stay an owner</Button>
            <Button
              tone="primary"
              busy={change.isPending}
              onClick={() => change.mutate({ id, role: asking })}
            >
              Become {asking}
            </Button>
          </DialogButtons>
        </Dialog>
      )}
    </div>
  );
}
