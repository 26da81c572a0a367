"use client";

import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ListedToken } from "@/lib/server/token/stored-token";
import { useMe } from "../account/me";
import { Button } from "../ui/button";
import { Panel, PanelNote } from "../ui/panel";
import { TokenDialog } from "./token-dialog";
import { TokenRow } from "./token-row";

export function Tokens({ tokens, root }: { tokens: ListedToken[]; root: string }): ReactNode {
  const me = useMe();
  const [isCreating, setCreating] = useState(false);
  const create = me.may("administer") && (
    <Button size="small" tone="primary" onClick={() => setCreating(true)}>
      <Plus className="size-3.5" /> New token
    </Button>
  );
  return (
    <Panel title="API tokens" aside={create}>
      {tokens.length > 0 ? (
        <ul className="divide-y">
          {tokens.map((token) => (
            <TokenRow key={token.id} token={token} />
          ))}
        </ul>
      ) : (
        <PanelNote>
          {me.isTeam
            ? "There are none yet. A script needs one to reach the API, and an owner makes them."
            : "There are none yet. While you work alone the API needs none, but a token limits what a script may do and names it in the audit log."}
        </PanelNote>
      )}
      {isCreating && <TokenDialog root={root} onClose={() => setCreating(false)} />}
    </Panel>
  );
}
