import type { ReactNode } from "react";
import type { ExternalToast } from "sonner";
import { OnDemand, useOnDemand } from "./on-demand";

const sonner = new OnDemand(() => import("sonner"));

const TOAST_CLASSES = {
  toast:
    "flex w-full items-center gap-2.5 rounded-lg border border-edge bg-surface px-3.5 py-3 font-sans text-ink text-sm shadow-lg",
  content: "wrap-anywhere min-w-0 flex-1",
  actionButton: "shrink-0 font-semibold text-accent",
  error: "[&_svg]:text-bad",
  success: "[&_svg]:text-good",
};

function shownAs(tone: "message" | "success" | "error") {
  return (message: ReactNode, options?: ExternalToast): void =>
    void sonner.load().then((loaded) => loaded?.toast[tone](message, options));
}

export const toast = Object.assign(shownAs("message"), {
  success: shownAs("success"),
  error: shownAs("error"),
});

export function Toasts(): ReactNode {
  const Toaster = useOnDemand(sonner, false)?.Toaster;
  if (!Toaster) return null;
  return <Toaster duration={6_000} toastOptions={{ unstyled: true, classNames: TOAST_CLASSES }} />;
}
