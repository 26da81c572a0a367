"use client";

import { type ReactNode, useState } from "react";
import { plural } from "@/lib/text/plural";
import { Button } from "../ui/button";
import { Panel, PanelNote } from "../ui/panel";
import { AgentLink } from "./agent-link";

const SHOWN = 12;

interface Props {
  loners: readonly { name: string; slug: string }[];
  agents: number;
}

export function Loners({ loners, agents }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Panel
      title="Overlapping nobody"
      aside={`${loners.length.toLocaleString("en")} of ${plural(agents, "agent")}`}
    >
      {loners.length === 0 ? (
        <PanelNote>Every agent shares some of its work with another.</PanelNote>
      ) : (
        <div className="flex flex-col items-start gap-2.5 p-3.5">
          <ul className="flex max-h-80 flex-wrap gap-1.5 overflow-y-auto text-xs">
            {loners.slice(0, isOpen ? undefined : SHOWN).map((agent) => (
              <li key={agent.slug} className="rounded bg-sunken px-2 py-1">
                <AgentLink {...agent} />
              </li>
            ))}
          </ul>
          {loners.length > SHOWN && (
            <Button size="small" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
              {isOpen ? "Show fewer" : `Show all ${plural(loners.length, "agent")}`}
            </Button>
          )}
        </div>
      )}
    </Panel>
  );
}
