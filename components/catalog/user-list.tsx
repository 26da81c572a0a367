import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { EntryKey } from "@/lib/catalog/entry";
import type { User, Way } from "@/lib/catalog/usage";
import { designPath } from "@/lib/design/design-kind";
import { Badge } from "../ui/badge";
import { Callout } from "../ui/callout";
import { Link } from "../ui/link";
import { usersQuery } from "./queries";

const WAYS: Record<Way, string> = {
  required: "requires it",
  suggested: "suggests it",
  granted: "lists it as a tool",
  loaded: "loads it as a skill",
};

function UserList({ users }: { users: readonly User[] }): ReactNode {
  return (
    <ul aria-label="Used by" className="flex max-h-60 flex-col gap-1 overflow-y-auto p-0.5">
      {users.map((user) => (
        <li key={user.slug} className="flex flex-wrap items-center gap-x-2">
          <Link href={designPath(user)} className="link wrap-anywhere">
            {user.slug}
          </Link>
          {user.liveVersion !== null && <Badge tint="good">Live, version {user.liveVersion}</Badge>}
          {user.isInDraft && <Badge>Draft</Badge>}
          <span className="text-muted text-xs">
            {user.members.length > 0 && `${user.members.join(", ")}: `}
            {user.ways.map((way) => WAYS[way]).join(", ")}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Users({ of }: { of: { id: string } | EntryKey }): ReactNode {
  const { data, error } = useQuery(usersQuery(of));
  if (error) return <Callout tone="bad">{error.message}</Callout>;
  if (data?.length) return <UserList users={data} />;
  return <p className="text-muted">{data ? "No design uses it." : "Looking for its users…"}</p>;
}

/** For an editor, since a live version calls the tool as it is now and not as it was tested. */
export function LiveWarning({ of }: { of: EntryKey }): ReactNode {
  const live = useQuery(usersQuery(of)).data?.filter(({ liveVersion }) => liveVersion !== null);
  if (!live?.length) return null;
  return (
    <Callout tone="warn">
      <p className="mb-1">
        Live designs use this, and a change reaches them as soon as it is saved. Test them again
        afterwards.
      </p>
      <UserList users={live} />
    </Callout>
  );
}
