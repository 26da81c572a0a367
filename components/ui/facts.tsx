import { Fragment, type ReactNode } from "react";

/** Labelled values. Those that are empty are left out. */
export function Facts({ facts }: { facts: readonly (readonly [string, ReactNode])[] }): ReactNode {
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1.5">
      {facts.map(
        ([label, value]) =>
          value && (
            <Fragment key={label}>
              <dt className="text-muted">{label}</dt>
              <dd dir="auto" className="wrap-anywhere min-w-0 whitespace-pre-line">
                {value}
              </dd>
            </Fragment>
          ),
      )}
    </dl>
  );
}
