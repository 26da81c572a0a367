import type { ReactNode } from "react";
import { Main } from "@/components/shell/main";
import NotFound from "./(studio)/not-found";

/** For an address that matches no route, and so has no layout but the root's. */
export default function NoSuchAddress(): ReactNode {
  return (
    <Main>
      <NotFound />
    </Main>
  );
}
