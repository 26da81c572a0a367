import type { ReactNode } from "react";

/** What scrolls, and the buttons that stay in view under it. */
export function SheetBody({
  buttons,
  children,
}: {
  buttons: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <>
      <section
        aria-label="What the model wrote"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do.
        tabIndex={0}
        className="-outline-offset-2 flex min-h-0 flex-col gap-3 overflow-y-auto px-4 pb-4 *:shrink-0 empty:hidden"
      >
        {children}
      </section>
      {buttons && (
        <div className="flex flex-wrap justify-end gap-2 border-t px-4 py-2.5">{buttons}</div>
      )}
    </>
  );
}
