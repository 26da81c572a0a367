import { clsx } from "clsx";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

const LOOKS = {
  note: { Icon: Info, frame: "bg-canvas", icon: "text-muted" },
  good: { Icon: CircleCheck, frame: "border-good/30 bg-good/5", icon: "text-good" },
  warn: { Icon: TriangleAlert, frame: "border-warn/30 bg-warn/5", icon: "text-warn" },
  bad: { Icon: CircleAlert, frame: "border-bad/30 bg-bad/5", icon: "text-bad" },
};

interface Props {
  tone?: keyof typeof LOOKS;
  action?: ReactNode;
  children: ReactNode;
}

export function Callout({ tone = "note", action, children }: Props): ReactNode {
  const { Icon, frame, icon } = LOOKS[tone];
  return (
    <div
      role={tone === "bad" ? "alert" : undefined}
      className={clsx(
        "flex flex-wrap items-center gap-x-3 gap-y-2 rounded-md border px-3 py-2",
        frame,
      )}
    >
      <div className="flex min-w-0 flex-1 basis-56 gap-2">
        <Icon className={clsx("mt-0.5", icon)} />
        <div className="wrap-anywhere min-w-0 flex-1">{children}</div>
      </div>
      {action}
    </div>
  );
}
