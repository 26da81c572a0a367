import type { ComponentProps, ReactNode } from "react";
import { ROLE_LABELS, ROLES, type Role } from "@/lib/people/roles";
import { Select } from "../ui/select";

const OPTIONS = ROLES.map((value) => ({ value, label: ROLE_LABELS[value] }));

export function RoleSelect(props: Omit<ComponentProps<typeof Select<Role>>, "options">): ReactNode {
  return <Select {...props} options={OPTIONS} />;
}
