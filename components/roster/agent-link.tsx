import Link from "next/link";
import type { ReactNode } from "react";
import { designPath } from "@/lib/design/design-kind";

export function AgentLink({ slug, name }: { slug: string; name: string }): ReactNode {
  return (
    <Link
      href={designPath({ kind: "agent", slug })}
      prefetch={false}
      className="wrap-anywhere font-medium hover:underline"
    >
      {name}
    </Link>
  );
}
