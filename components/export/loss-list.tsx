import type { ReactNode } from "react";
import type { Loss } from "@/lib/formats/format";
import { Badge } from "../ui/badge";
import { Sentence } from "../ui/sentence";

export function LossList({ losses }: { losses: readonly Loss[] }): ReactNode {
  return (
    <ul className="flex flex-col gap-1.5 empty:hidden">
      {losses
        .toSorted((a, b) => Number(b.widens) - Number(a.widens))
        .map((loss) => (
          <li key={`${loss.field} ${loss.message}`} className="flex gap-2 text-xs/5">
            <span className="flex w-24 shrink-0">
              <LossBadge {...loss} />
            </span>
            <span className="wrap-anywhere min-w-0">
              <Sentence text={loss.message} />
            </span>
          </li>
        ))}
    </ul>
  );
}

function LossBadge({ widens, fate }: Loss): ReactNode {
  if (widens) return <Badge tint="bad">Widens access</Badge>;
  return fate === "lost" ? <Badge tint="warn">Lost</Badge> : <Badge>Approximated</Badge>;
}
