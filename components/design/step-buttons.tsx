import type { ReactNode } from "react";
import type { Permission } from "@/lib/server/actor/actor";
import { useMe } from "../account/me";
import { usePageCommands } from "../shell/page-commands";
import { Button } from "../ui/button";
import { Menu, type MenuItem } from "../ui/menu";

export interface Step extends MenuItem {
  needs?: Permission;
}

interface Props {
  /** The first of these that the viewer may take is the primary button. */
  due: readonly (Step | false)[];
  others: readonly (Step | false)[];
  busy?: boolean;
}

/** One primary button for the next step, and the rest in a menu and the command palette. */
export function StepButtons({ due, others, busy }: Props): ReactNode {
  const { may } = useMe();
  const allowed = (steps: Props["due"]) =>
    steps.filter((step) => step !== false).filter(({ needs = "read" }) => may(needs));
  const [primary] = allowed(due);
  const rest = allowed(others).filter((step) => step !== primary);
  usePageCommands(primary ? [primary, ...rest] : rest);
  return (
    <div className="flex gap-2">
      {primary && (
        <Button tone="primary" busy={busy} onClick={primary.run}>
          {!busy && <primary.icon />}
          {primary.label}
        </Button>
      )}
      {rest.length > 0 && <Menu label="More actions" items={rest} />}
    </div>
  );
}
