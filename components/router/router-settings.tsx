"use client";

import type { ReactNode } from "react";
import { MethodPanel } from "./method-panel";
import { ModelPanel } from "./model-panel";
import { type RouterStatus, useRouterStatus } from "./queries";

export function RouterSettings({ loaded }: { loaded: RouterStatus }): ReactNode {
  const status = useRouterStatus(loaded);
  return (
    <>
      <MethodPanel status={status} />
      <ModelPanel status={status} />
    </>
  );
}
