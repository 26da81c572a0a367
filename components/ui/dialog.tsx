"use client";

import type { ReactNode } from "react";
import type { DialogProps } from "./dialog-sheet";
import { OnDemand, useOnDemand } from "./on-demand";

const sheet = new OnDemand(() => import("./dialog-sheet"));

/** Open for as long as it is rendered. */
export function Dialog(props: DialogProps): ReactNode {
  const loaded = useOnDemand(sheet, true);
  return loaded && <loaded.DialogSheet {...props} />;
}

/** Has the sheet at hand by the time that the first dialog opens. */
export function useDialogsAtHand(): void {
  useOnDemand(sheet, false);
}

export function DialogButtons({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-wrap justify-end gap-2">{children}</div>;
}
