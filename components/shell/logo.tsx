import type { ReactNode } from "react";

export function Logo({ className }: { className: string }): ReactNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true" className={className}>
      <rect width="24" height="24" rx="6" className="fill-accent" />
      <path
        d="M6.5 7v10M12 11.5v5.5M17.5 7v10"
        strokeWidth="2.6"
        strokeLinecap="round"
        className="stroke-on-accent"
      />
      <circle cx="12" cy="7.2" r="1.5" className="fill-on-accent" />
    </svg>
  );
}
