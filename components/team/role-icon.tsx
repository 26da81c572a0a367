import {
  Database,
  type LucideIcon,
  MessagesSquare,
  ShieldCheck,
  Split,
  Wrench,
} from "lucide-react";
import type { ReactNode } from "react";
import type { RoleType } from "@/lib/team/vocabulary";

const ICONS: Record<RoleType, LucideIcon> = {
  coordinator: Split,
  specialist: Wrench,
  validator: ShieldCheck,
  interface: MessagesSquare,
  data: Database,
};

export function RoleIcon({ roleType }: { roleType: RoleType }): ReactNode {
  const Icon = ICONS[roleType];
  return (
    <Icon
      aria-hidden="true"
      className={roleType === "coordinator" ? "text-accent" : "text-muted"}
    />
  );
}
