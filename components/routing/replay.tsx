import { type ReactNode, useState } from "react";
import type { RoutingReport } from "@/lib/routing/gates/report";
import { plural } from "@/lib/text/plural";
import { Button } from "../ui/button";
import { Link } from "../ui/link";
import { Panel, PanelNote } from "../ui/panel";
import { Table } from "../ui/table";
import { Taker } from "./paired-table";

const SHOWN_AT_FIRST = 10;

export function Replay({ replayed, moves }: RoutingReport["replay"]): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? moves : moves.slice(0, SHOWN_AT_FIRST);
  return (
    <Panel
      title="Replay of history"
      aside={replayed > 0 && `${moves.length} of ${plural(replayed, "prompt")} would move`}
    >
      {replayed === 0 && (
        <PanelNote>
          With a{" "}
          <Link href="/roster/evolution" className="link">
            log of past work
          </Link>
          , this shows which real prompts would change hands.
        </PanelNote>
      )}
      {replayed > 0 && moves.length === 0 && (
        <PanelNote>No past prompt would change hands.</PanelNote>
      )}
      {moves.length > 0 && (
        <Table
          stacks
          label="Prompts that would move"
          headings={["Prompt", "From", "To"]}
          rows={shown.map(({ prompt, before, after }) => [
            <p key="prompt" dir="auto" className="wrap-anywhere line-clamp-3">
              {prompt}
            </p>,
            <Taker key="before" name={before} />,
            <Taker key="after" name={after} />,
          ])}
        />
      )}
      {shown.length < moves.length && (
        <div className="border-t p-1.5">
          <Button tone="quiet" size="small" onClick={() => setShowsAll(true)}>
            Show {moves.length - shown.length} more
          </Button>
        </div>
      )}
    </Panel>
  );
}
