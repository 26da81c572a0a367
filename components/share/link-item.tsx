import { Users } from "lucide-react";
import type { ReactNode } from "react";
import type { LinkRow } from "@/lib/server/share/list-links";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { CopyField } from "../ui/copy-field";
import { TimeAgo } from "../ui/time-ago";
import { toast } from "../ui/toast";
import { useAction } from "../use-action";
import { revokeLinkAction } from "./actions";
import { ACCESS_LABELS, describeEdition, describeExpiry } from "./link-words";

const GUESTS_NAMED = 12;
const STATE_LABELS = { revoked: "Revoked", expired: "Expired", paused: "Paused" };

export function LinkItem({ link, isNew }: { link: LinkRow; isNew?: boolean }): ReactNode {
  const { id, state, address, version, access, creator, createdAt, expiresAt, guests } = link;
  const revoke = useAction(revokeLinkAction, { onDone: () => toast.success("Link revoked.") });
  const isCurrent = state === "open" || state === "paused";
  const more = guests.length - GUESTS_NAMED;
  return (
    <li className="flex flex-col gap-2 px-3.5 py-3">
      <div className="flex items-start justify-between gap-3">
        <p className="flex min-h-6 min-w-0 flex-wrap items-center gap-x-2">
          <span className="font-semibold">{describeEdition(version)}</span>
          <Badge tint={state === "open" ? "accent" : "neutral"}>{ACCESS_LABELS[access]}</Badge>
          {state !== "open" && <Badge tint="warn">{STATE_LABELS[state]}</Badge>}
          <span className="wrap-anywhere text-muted text-xs">
            <bdi>{creator}</bdi>, <TimeAgo at={createdAt} />
            {isCurrent && ` · ${describeExpiry(expiresAt)}`}
          </span>
        </p>
        {isCurrent && (
          <Button size="small" busy={revoke.isPending} onClick={() => revoke.mutate({ id })}>
            Revoke
          </Button>
        )}
      </div>
      {address && (
        <CopyField
          aria-label="Share link"
          text={new URL(address, location.origin).href}
          isSelected={isNew}
        />
      )}
      {state === "paused" && (
        <p className="text-muted text-xs">
          It opens again once the design is not archived and its maker may edit.
        </p>
      )}
      {guests.length > 0 && (
        <p className="wrap-anywhere flex gap-1.5 text-muted text-xs">
          <Users className="mt-0.5 size-3.5" />
          Came in: {guests.slice(0, GUESTS_NAMED).join(", ")}
          {more > 0 && ` and ${more} more`}
        </p>
      )}
    </li>
  );
}
