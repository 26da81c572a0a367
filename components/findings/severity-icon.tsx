import { clsx } from "clsx";
import { CircleAlert, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Severity } from "@/lib/rules/finding";

const LOOKS = {
  error: { Icon: CircleAlert, color: "text-bad" },
  warning: { Icon: TriangleAlert, color: "text-warn" },
  info: { Icon: Info, color: "text-muted" },
};

export function SeverityIcon({ severity }: { severity: Severity }): ReactNode {
  const { Icon, color } = LOOKS[severity];
  return <Icon role="img" aria-label={severity} className={clsx("my-0.5 size-3.5", color)} />;
}
