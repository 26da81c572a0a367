import { Trash2, Undo2 } from "lucide-react";
import type { InstallationRow } from "@/lib/server/install/list-installations";
import type { ShipRequest } from "@/lib/ship/plan";
import type { MenuItem } from "../ui/menu";

/** The ways back from an installation. */
export function retreatsFrom(
  { slug, canRollBack }: InstallationRow,
  show: (request: ShipRequest) => void,
): MenuItem[] {
  const slugs = [slug];
  const rollBack = {
    label: "Roll back",
    icon: Undo2,
    run: () => show({ action: "roll_back", slugs }),
  };
  const uninstall = {
    label: "Uninstall",
    icon: Trash2,
    run: () => show({ action: "uninstall", slugs }),
  };
  return canRollBack ? [rollBack, uninstall] : [uninstall];
}
