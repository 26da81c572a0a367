import { RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import type { InstallationRow } from "@/lib/server/install/list-installations";
import type { ShipRequest } from "@/lib/ship/plan";
import { type Target, targetPath } from "@/lib/ship/target";
import { IfMay } from "../account/me";
import { TargetLine } from "../targets/target-line";
import { Button } from "../ui/button";
import { Link } from "../ui/link";
import { Menu } from "../ui/menu";
import { InstalledVersion } from "./installed-version";
import { retreatsFrom } from "./retreats-from";

interface Props {
  slug: string;
  target: Target;
  installed: InstallationRow | undefined;
  /** The version on offer, if the viewer may install one. */
  version: number | undefined;
  onAsk: (request: ShipRequest) => void;
}

export function ShipRow({ slug, target, installed, version, onAsk }: Props): ReactNode {
  const install = () => onAsk({ action: "install", designs: [{ slug, edition: version }] });
  const isThere = version !== undefined && installed?.version === version;
  const isUpgrade = installed?.version && version && installed.version < version;
  const again = isThere ? [{ label: "Install again", icon: RefreshCw, run: install }] : [];
  return (
    <li
      aria-label={target.name}
      className="flex flex-wrap items-center gap-x-3 gap-y-1.5 px-3.5 py-2"
    >
      <Link
        href={targetPath(target)}
        className="group flex min-w-0 flex-1 basis-64 items-center gap-3"
      >
        <TargetLine target={target} />
      </Link>
      <span className="flex min-h-8 flex-wrap items-center gap-2">
        {installed ? (
          <InstalledVersion {...installed} />
        ) : (
          <span className="text-muted text-xs">Not installed</span>
        )}
        {version !== undefined && !isThere && (
          <Button onClick={install}>
            {isUpgrade ? "Upgrade to" : "Install"} v{version}
          </Button>
        )}
        {installed && (
          <IfMay to="publish">
            <Menu
              label={`Actions for ${target.name}`}
              items={[...again, ...retreatsFrom(installed, onAsk)]}
            />
          </IfMay>
        )}
      </span>
    </li>
  );
}
