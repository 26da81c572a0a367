import { clsx } from "clsx";
import type { ReactNode } from "react";

interface Props<Step extends string> {
  steps: readonly Step[];
  titles: Record<Step, string>;
  current: Step;
  /** The steps that hold something to mend. */
  troubled: readonly Step[];
  onGo: (step: Step) => void;
}

export function StepList<Step extends string>({
  steps,
  titles,
  current,
  troubled,
  onGo,
}: Props<Step>): ReactNode {
  return (
    <nav aria-label="Steps" className="flex h-11 shrink-0 gap-3 border-b px-4 sm:gap-6 lg:px-6">
      {steps.map((step, index) => (
        <button
          key={step}
          type="button"
          aria-current={step === current ? "step" : undefined}
          onClick={() => onGo(step)}
          className="-outline-offset-2 flex min-w-6 items-center gap-1.5 border-transparent border-b-2 font-medium text-muted hover:text-ink aria-[current]:border-accent aria-[current]:text-ink"
        >
          <span
            aria-hidden="true"
            className={clsx(
              "grid size-5 place-items-center rounded-full text-xs",
              troubled.includes(step) && "bg-bad/10 text-bad",
              !troubled.includes(step) &&
                (step === current ? "bg-accent text-on-accent" : "bg-sunken"),
            )}
          >
            {troubled.includes(step) ? "!" : index + 1}
          </span>
          <span className={clsx(steps.length > 4 && step !== current && "max-sm:sr-only")}>
            {titles[step]}
          </span>
          {troubled.includes(step) && <span className="sr-only">(needs an answer)</span>}
        </button>
      ))}
    </nav>
  );
}

export function StepFooter({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="sticky bottom-0 flex shrink-0 flex-wrap justify-end gap-2 border-t bg-surface px-4 py-3 lg:px-6">
      {children}
    </div>
  );
}
