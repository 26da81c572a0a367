import { useLayoutEffect, useState } from "react";
import { routerListens } from "../ui/address";
import { repeatEarlyInput } from "./early-input";

/** Hands a page that the server drew over to React, with no moment at which input goes unheard. */
export function PageStart(): null {
  const [, setStarted] = useState(false);
  useLayoutEffect(() => {
    // An update from here makes React run every effect now, the router's too, not after the paint.
    setStarted(true);
    queueMicrotask(() => {
      routerListens();
      repeatEarlyInput();
    });
  }, []);
  return null;
}
