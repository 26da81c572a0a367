import type { ReactNode } from "react";
import { DesignFrame } from "@/components/design/design-frame";
import type { DesignRoute } from "@/components/design/load-design";

export { designMetadata as generateMetadata } from "@/components/design/load-design";

export default async function TeamLayout(
  route: DesignRoute & { children: ReactNode },
): Promise<ReactNode> {
  return (
    <DesignFrame kind="team" slug={(await route.params).slug}>
      {route.children}
    </DesignFrame>
  );
}
