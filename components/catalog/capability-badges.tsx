import { Globe, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Capability } from "@/lib/catalog/capability";
import { Badge } from "../ui/badge";

export function CapabilityBadges({ capability }: { capability: Capability }): ReactNode {
  const { unbindable, dataSource, undeclared } = capability;
  return (
    <>
      {unbindable && <Badge tint="warn">Cannot be bound</Badge>}
      {dataSource?.isRegistered === false && (
        <Badge tint="warn">
          <Globe /> Outside source
        </Badge>
      )}
      {undeclared.length > 0 && (
        <Badge tint="bad">
          <TriangleAlert /> Undeclared access
        </Badge>
      )}
    </>
  );
}
