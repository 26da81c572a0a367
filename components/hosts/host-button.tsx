"use client";

import { clsx } from "clsx";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";

interface Props {
  href: string;
  isShown: boolean;
  children: ReactNode;
}

export function HostButton({ href, isShown, children }: Props): ReactNode {
  const router = useRouter();
  return (
    <button
      type="button"
      aria-pressed={isShown}
      onClick={() => router.push(href, { scroll: false })}
      className={clsx(
        "-outline-offset-2 flex w-full items-center gap-3 border-l-2 px-3 py-2 text-left",
        isShown ? "border-accent bg-accent/5" : "border-transparent hover:bg-canvas",
      )}
    >
      {children}
    </button>
  );
}
