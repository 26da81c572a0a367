import type { ReactNode } from "react";
import type { Capability } from "@/lib/catalog/capability";
import { capabilityPath } from "@/lib/catalog/tool-request";
import { CapabilityBadges } from "../catalog/capability-badges";
import { KINDS } from "../catalog/kinds";
import { Link } from "../ui/link";

interface Props {
  capability: Capability;
  children: ReactNode;
}

export function CapabilityLine({ capability, children }: Props): ReactNode {
  const { id, title, kind } = capability;
  const Icon = KINDS[kind].icon;
  return (
    <div className="flex min-w-0 flex-1 gap-2">
      <Icon className="mt-0.5 text-muted" />
      <div className="min-w-0">
        <p className="flex flex-wrap items-center gap-x-2">
          <Link href={capabilityPath(id)} className="link wrap-anywhere font-medium">
            {title}
          </Link>
          <CapabilityBadges capability={capability} />
        </p>
        <p className="wrap-anywhere line-clamp-2 text-muted text-xs">{children}</p>
      </div>
    </div>
  );
}
