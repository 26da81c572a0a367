import type { ReactNode } from "react";
import type { getMcpSetup } from "@/lib/server/mcp/get-mcp-setup";
import { ASSISTANT_IDS, connectionFor } from "@/lib/ship/formula-config/assistants";
import type { OutputOf } from "../door";
import { Badge } from "../ui/badge";
import { Callout } from "../ui/callout";
import { Link } from "../ui/link";
import { Panel } from "../ui/panel";
import { ConnectAssistant } from "./connect-assistant";

type Setup = OutputOf<typeof getMcpSetup>;

export function McpSettings({ launch, isShared, tools, formulas }: Setup): ReactNode {
  const connections = ASSISTANT_IDS.map((id) => ({ id, ...connectionFor(id, launch) }));
  return (
    <>
      <p className="max-w-prose text-muted">
        Connect a coding assistant through MCP, and it can find, check and draft agents here. It
        cannot publish. Its saves are in the audit log as{" "}
        {isShared ? "your assistant’s, and you cannot approve them" : "“Assistant (MCP)”"}.
      </p>
      {isShared && (
        <Callout tone="warn">
          This opens the studio’s data folder with no sign-in, so it works only on the machine that
          serves the studio. From another machine, use the HTTP API.
        </Callout>
      )}
      <ConnectAssistant connections={connections} />
      <Panel title="Studio tools">
        <ul className="divide-y">
          {tools.map((tool) => (
            <ToolRow key={tool.name} {...tool}>
              {tool.writes && <Badge tint="accent">Writes</Badge>}
            </ToolRow>
          ))}
        </ul>
      </Panel>
      <Panel
        title="Formula tools"
        aside={
          <Link href="/catalog" className="link">
            Open the catalog
          </Link>
        }
      >
        <ul className="divide-y">
          {formulas.map((formula) => (
            <ToolRow key={formula.name} {...formula}>
              {!formula.isSound && <Badge tint="warn">Not served until its examples pass</Badge>}
            </ToolRow>
          ))}
        </ul>
        <p className="border-t px-3.5 py-2 text-muted text-xs">
          An agent that needs one is exported and installed with a connection of its own, which has
          only these.
        </p>
      </Panel>
    </>
  );
}

function ToolRow(props: { name: string; summary: string; children: ReactNode }): ReactNode {
  return (
    <li className="grid items-baseline gap-x-4 gap-y-0.5 px-3.5 py-2 sm:grid-cols-[13rem_1fr]">
      <code className="wrap-anywhere text-xs">{props.name}</code>
      <span className="wrap-anywhere flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
        {props.summary}
        {props.children}
      </span>
    </li>
  );
}
