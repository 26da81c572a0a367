import type { ReactNode } from "react";

const UNITS = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
] as const;

const relative = new Intl.RelativeTimeFormat("en", { style: "narrow" });

export function TimeAgo({ at }: { at: Date }): ReactNode {
  const seconds = (Date.now() - at.getTime()) / 1_000;
  const unit = UNITS.find(([, length]) => seconds >= length);
  return (
    <time
      dateTime={at.toISOString()}
      title={at.toUTCString()}
      className="shrink-0 whitespace-nowrap text-muted text-xs"
      suppressHydrationWarning
    >
      {unit ? relative.format(-Math.floor(seconds / unit[1]), unit[0]) : "just now"}
    </time>
  );
}
