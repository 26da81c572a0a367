"use client";

import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { IfMay } from "../../account/me";
import { ButtonLink } from "../../ui/button";
import { EmptyState } from "../../ui/page";
import { MakingPage } from "../making-page";
import { type SavedServer, ServerForm } from "./server-form";

export function ServerPage({ saved }: { saved?: SavedServer }): ReactNode {
  const refusal = (
    <EmptyState
      icon={Lock}
      title="Only owners connect servers"
      text="Send an owner this page's address. The server's tools are then there for everyone."
    >
      <ButtonLink href="/settings/members">See the members</ButtonLink>
    </EmptyState>
  );
  return (
    <MakingPage
      title={saved ? `Server ${saved.name}` : "Connect an MCP server"}
      lead="Muster connects, lists the server's tools, and keeps the list until it is refreshed."
    >
      <IfMay to="administer" otherwise={refusal}>
        <ServerForm saved={saved} />
      </IfMay>
    </MakingPage>
  );
}
