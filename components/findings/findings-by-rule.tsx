"use client";

import { CircleCheck } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { type DesignKind, KIND_WORDS } from "@/lib/design/design-kind";
import type { countFindings } from "@/lib/server/finding/count-findings";
import { IfMay } from "../account/me";
import { LazyFixDialog } from "../bulk/lazy-dialogs";
import type { OutputOf } from "../door";
import { Button } from "../ui/button";
import { EmptyState } from "../ui/page";
import { Panel } from "../ui/panel";
import { RuleRow } from "./rule-row";

const RECOUNT_POLL_MS = 1_000;

export function FindingsByRule({
  libraries,
  isCounting,
}: OutputOf<typeof countFindings>): ReactNode {
  const router = useRouter();
  const [fixing, setFixing] = useState<{ kind: DesignKind; rule?: string } | null>(null);
  const listed = libraries.filter(({ rules }) => rules.length > 0);

  useEffect(() => {
    if (!isCounting) return;
    const timer = window.setInterval(() => router.refresh(), RECOUNT_POLL_MS);
    return () => window.clearInterval(timer);
  }, [isCounting, router]);

  if (listed.length === 0) {
    const title = isCounting ? "Counting…" : "No findings";
    const text = "Each rule that finds something in a draft is listed here, with its fix.";
    return <EmptyState icon={CircleCheck} title={title} text={text} />;
  }
  return (
    <>
      {listed.map(({ kind, rules }) => (
        <Panel
          key={kind}
          title={KIND_WORDS[kind].library}
          aside={
            <>
              <span role="status">{isCounting && "Counting again…"}</span>
              {rules.some(({ safe }) => safe > 0) && (
                <IfMay to="edit">
                  <Button size="small" tone="primary" onClick={() => setFixing({ kind })}>
                    Apply safe fixes…
                  </Button>
                </IfMay>
              )}
            </>
          }
        >
          <ul className="divide-y">
            {rules.map((rule) => (
              <RuleRow
                key={rule.id}
                kind={kind}
                rule={rule}
                onFix={() => setFixing({ kind, rule: rule.id })}
              />
            ))}
          </ul>
        </Panel>
      ))}
      {fixing && <LazyFixDialog {...fixing} onClose={() => setFixing(null)} />}
    </>
  );
}
