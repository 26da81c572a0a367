"use client";

import { createContext, type ReactNode, use, useMemo } from "react";
import type { Me } from "@/lib/server/account/get-me";
import type { Permission } from "@/lib/server/actor/actor";

export interface Viewer extends Omit<Me, "permissions"> {
  /** For what to offer. The use cases decide what is allowed. */
  may(permission: Permission): boolean;
}

const MeContext = createContext<Viewer | null>(null);

export function MeProvider({ me, children }: { me: Me; children: ReactNode }): ReactNode {
  const viewer = useMemo<Viewer>(() => {
    const { permissions, ...who } = me;
    return { ...who, may: (permission) => permissions.includes(permission) };
  }, [me]);
  return <MeContext value={viewer}>{children}</MeContext>;
}

export function useMe(): Viewer {
  const me = use(MeContext);
  if (!me) throw new Error("useMe needs a MeProvider above it.");
  return me;
}

interface IfMayProps {
  to: Permission;
  otherwise?: ReactNode;
  children: ReactNode;
}

/** Shows its children to those who have the permission. Server components can use it too. */
export function IfMay({ to, otherwise, children }: IfMayProps): ReactNode {
  return useMe().may(to) ? children : otherwise;
}

/** A guest has one design, so whatever needs the rest of the studio is left out for them. */
export function useIsGuest(): boolean {
  return useMe().kind === "guest";
}
