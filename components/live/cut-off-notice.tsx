import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { signInPath } from "@/lib/people/return-path";
import { Callout } from "../ui/callout";
import { linkPath } from "./call-route";

/** For a page whose link or sign-in has ended. It cannot tell a guest why, and does not guess. */
export function CutOffNotice({ hasUnsaved = false }: { hasUnsaved?: boolean }): ReactNode {
  const pathname = usePathname();
  if (linkPath(pathname)) {
    return (
      <Callout tone="bad">
        This link no longer works, so the page has stopped updating. Ask whoever shared it for a new
        one.{hasUnsaved && " Your text is kept in this browser, and is saved when you open that."}
      </Callout>
    );
  }
  const signIn = (
    <a className="link" href={signInPath(pathname)} target="_blank" rel="noreferrer">
      Sign in again in a new tab
    </a>
  );
  return (
    <Callout tone="bad" action={signIn}>
      Your sign-in has ended, so the page has stopped updating.
      {hasUnsaved && " Your text is kept in this browser, and is saved once you have signed in."}
    </Callout>
  );
}
