import type { ReactNode } from "react";
import type { Loss } from "@/lib/formats/format";
import { leftInStudio, tellingLosses } from "@/lib/formats/studio-only";
import { listOf } from "@/lib/rules/wording";
import { Badge } from "../ui/badge";
import { Sentence } from "../ui/sentence";

export function LossList({ losses }: { losses: readonly Loss[] }): ReactNode {
  const left = leftInStudio(losses);
  return (
    <ul className="flex flex-col gap-1.5 empty:hidden">
      {tellingLosses(losses)
        .toSorted((a, b) => Number(b.widens) - Number(a.widens))
        .map((loss) => (
          <Row key={`${loss.field} ${loss.message}`} badge={<LossBadge {...loss} />}>
            <Sentence text={loss.message} />
          </Row>
        ))}
      {left.length > 0 && (
        <Row badge={<Badge>Studio only</Badge>}>
          <span className="text-muted">
            The format has no place for its {listOf(left)}, which the studio keeps.
          </span>
        </Row>
      )}
    </ul>
  );
}

function Row({ badge, children }: { badge: ReactNode; children: ReactNode }): ReactNode {
  return (
    <li className="flex gap-2 text-xs/5">
      <span className="flex w-24 shrink-0">{badge}</span>
      <span className="wrap-anywhere min-w-0">{children}</span>
    </li>
  );
}

function LossBadge({ widens, fate }: Loss): ReactNode {
  if (widens) return <Badge tint="bad">Widens access</Badge>;
  return fate === "lost" ? <Badge tint="warn">Lost</Badge> : <Badge>Approximated</Badge>;
}
