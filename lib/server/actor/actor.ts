export type Role = "owner" | "editor" | "reviewer" | "viewer";

export interface Actor {
  id: string;
  kind: "person" | "guest" | "token" | "system";
  role: Role;
  name: string;
}

export type Permission = "read" | "edit" | "publish" | "administer";

const GRANTS: Record<Role, readonly Permission[]> = {
  owner: ["read", "edit", "publish", "administer"],
  editor: ["read", "edit", "publish"],
  reviewer: ["read"],
  viewer: ["read"],
};

export function may(actor: Actor, permission: Permission): boolean {
  return GRANTS[actor.role].includes(permission);
}

/** The person at this machine. The first migration creates their row. */
export const LOCAL_OWNER: Actor = {
  id: "local-owner",
  kind: "person",
  role: "owner",
  name: "Owner",
};
