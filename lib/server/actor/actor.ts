import type { TokenScope } from "@/lib/api/token-scopes";
import type { LinkAccess, Role } from "@/lib/people/roles";

/** What a share link opens: one design, as its moving draft or as one version. */
export interface LinkScope {
  id: string;
  designId: string;
  version: number | null;
  access: LinkAccess;
}

export interface Actor {
  id: string;
  kind: "person" | "guest" | "token" | "system";
  role: Role;
  name: string;
  /** A guest has only what this gives, whatever the role says. */
  link?: LinkScope;
  /** A token has only what these give, and only while its maker's role does too. */
  scopes?: readonly TokenScope[];
  /** The sign-in through which a member is acting. */
  sessionId?: string;
  /** The job that is acting for them. */
  jobId?: string;
}

/** `enter` is for the ways in, such as accepting an invitation, and even nobody has it. */
export const PERMISSIONS = [
  "enter",
  "read",
  "comment",
  "review",
  "edit",
  "publish",
  "administer",
] as const;
export type Permission = (typeof PERMISSIONS)[number];

const ROLE_GRANTS: Record<Role, readonly Permission[]> = {
  owner: ["read", "comment", "review", "edit", "publish", "administer"],
  editor: ["read", "comment", "review", "edit", "publish"],
  reviewer: ["read", "comment", "review"],
  viewer: ["read"],
};

const LINK_GRANTS: Record<LinkAccess, readonly Permission[]> = {
  view: ["read"],
  comment: ["read", "comment"],
  edit: ["read", "comment", "edit"],
};

export const SCOPE_PERMISSIONS: Record<TokenScope, Permission> = {
  read: "read",
  write: "edit",
  publish: "publish",
};

export function hasScopeFor({ scopes = [] }: Actor, permission: Permission): boolean {
  return scopes.some((scope) => SCOPE_PERMISSIONS[scope] === permission);
}

export function may(actor: Actor, permission: Permission): boolean {
  if (permission === "enter") return true;
  if (actor.kind === "token" && !hasScopeFor(actor, permission)) return false;
  if (actor.kind !== "guest") return ROLE_GRANTS[actor.role].includes(permission);
  // Whatever is written stands under a name, so a guest who has given none only reads.
  const access = actor.id === NOBODY.id ? actor.link && "view" : actor.link?.access;
  return access !== undefined && LINK_GRANTS[access].includes(permission);
}

/** The person at this machine. The first migration creates their row. */
export const LOCAL_OWNER: Actor = {
  id: "local-owner",
  kind: "person",
  role: "owner",
  name: "Owner",
};

/** Someone who has not signed in. With a `link`, a guest who has not given a name. It has no row. */
export const NOBODY: Actor = { id: "nobody", kind: "guest", role: "viewer", name: "Guest" };
