import { type ReactNode, useState } from "react";
import type { ListedToken } from "@/lib/server/token/stored-token";
import { useMe } from "../account/me";
import { ROW } from "../members/member-row";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog, DialogButtons } from "../ui/dialog";
import { TimeAgo } from "../ui/time-ago";
import { useAction } from "../use-action";
import { revokeTokenAction } from "./actions";

export function TokenRow({ token }: { token: ListedToken }): ReactNode {
  const { name, scopes, state, maker, createdAt, lastUsedAt } = token;
  const me = useMe();
  const [isAsking, setAsking] = useState(false);
  return (
    <li className={ROW}>
      <div className="min-w-0 flex-1 basis-48">
        <p className="flex flex-wrap items-center gap-1.5">
          <bdi className="wrap-anywhere mr-1 font-medium">{name}</bdi>
          {scopes.map((scope) => (
            <Badge key={scope}>{scope}</Badge>
          ))}
          {state === "expired" && <Badge tint="warn">Expired</Badge>}
        </p>
        <p className="wrap-anywhere text-muted text-xs">
          Made by <bdi>{maker}</bdi> <TimeAgo at={createdAt} /> ·{" "}
          {lastUsedAt ? "last used " : "never used"}
          {lastUsedAt && <TimeAgo at={lastUsedAt} />} ·{" "}
          <span suppressHydrationWarning>{expiryOf(token)}</span>
        </p>
      </div>
      {me.may("administer") && (
        <Button aria-label={`Revoke ${name}`} onClick={() => setAsking(true)}>
          Revoke
        </Button>
      )}
      {isAsking && <RevokeDialog token={token} onClose={() => setAsking(false)} />}
    </li>
  );
}

function expiryOf({ expiresAt, state }: ListedToken): string {
  if (!expiresAt) return "never expires";
  const day = expiresAt.toLocaleDateString("en", { dateStyle: "medium" });
  return `${state === "expired" ? "expired" : "expires"} ${day}`;
}

function RevokeDialog({ token, onClose }: { token: ListedToken; onClose: () => void }): ReactNode {
  const revoke = useAction(revokeTokenAction, { inlineError: true, onDone: onClose });
  return (
    <Dialog
      title={`Revoke ${token.name}?`}
      description="Scripts that use it stop at once, and it cannot be brought back. What it did stays, under its name."
      onClose={onClose}
    >
      {revoke.error && <Callout tone="bad">{revoke.error.message}</Callout>}
      <DialogButtons>
        <Button onClick={onClose}>Keep</Button>
        <Button
          tone="primary"
          busy={revoke.isPending}
          onClick={() => revoke.mutate({ token: token.id })}
        >
          Revoke
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
