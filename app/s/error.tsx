"use client";

import type { ReactNode } from "react";
import { PageError, type PageErrorProps } from "@/components/shell/page-error";

export default function SharedError({ error }: PageErrorProps): ReactNode {
  return (
    <main className="m-auto">
      <PageError error={error} text="If it happens again, tell whoever shared the link." />
    </main>
  );
}
