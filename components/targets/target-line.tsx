import type { ReactNode } from "react";
import type { Target } from "@/lib/ship/target";
import { Badge } from "../ui/badge";
import { describeHosts, KINDS } from "./kinds";

/** A target as every list shows it. The link or button around it is the `group`. */
export function TargetLine({ target }: { target: Target }): ReactNode {
  const { icon: Icon } = KINDS[target.kind];
  return (
    <>
      <Icon className="text-muted" />
      <span className="min-w-0 flex-1">
        <span className="flex items-center gap-2">
          <span className="shrink-0 font-medium group-hover:underline max-w-full truncate">
            {target.name}
          </span>
          {target.isLinked && <Badge tint="accent">Linked</Badge>}
          <span className="truncate text-muted text-xs">{describeHosts(target)}</span>
        </span>
        <span title={target.address} className="block truncate font-mono text-muted text-xs">
          {target.address}
        </span>
      </span>
    </>
  );
}
