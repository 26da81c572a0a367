import type { ReactNode } from "react";
import { designPath } from "@/lib/design/design-kind";
import { Link } from "../ui/link";

export function AgentLink({ slug, name }: { slug: string; name: string }): ReactNode {
  return (
    <Link
      href={designPath({ kind: "agent", slug })}
      className="wrap-anywhere font-medium hover:underline"
    >
      {name}
    </Link>
  );
}
