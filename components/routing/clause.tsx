import { type ReactNode, useMemo } from "react";
import { faultsOfClause } from "@/lib/routing/gates/boundary-gates";
import { type ClauseTrial, isRight, type NeighbourReport } from "@/lib/routing/gates/report";
import { DiffLines } from "../diff/diff-lines";
import { diffRows } from "../diff/diff-rows";
import { TextInput } from "../fields/text-field";
import { FindingNote } from "../findings/finding-note";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";

interface Props {
  neighbour: NeighbourReport;
  /** The accepted topic as it is typed, or nothing. */
  topic: string;
  onChange: (topic: string) => void;
}

/** A DO NOT TRIGGER clause for a neighbour: its diff, and how it fared when it was tried. */
export function Clause({ neighbour, topic, onChange }: Props): ReactNode {
  const { name, description, clause } = neighbour;
  const edited = clause?.description ?? description;
  const rows = useMemo(() => diffRows(description, edited), [description, edited]);
  if (!clause) return null;
  const faults = faultsOfClause(neighbour, clause);
  return (
    <div className="flex flex-col gap-2">
      <div className="overflow-hidden rounded-md border">
        <DiffLines rows={rows} columns={[`${name}, live`, "With the clause"]} />
      </div>
      <div className="flex flex-wrap items-center gap-2">
        {topic === "" ? (
          <Button onClick={() => onChange(clause.topic)}>Accept the clause</Button>
        ) : (
          <>
            <TextInput
              aria-label={`What ${name} lets go of`}
              className="min-w-0 flex-1 basis-48"
              value={topic}
              // Emptied, the field would vanish under the person's hands.
              onChange={(typed) => onChange(typed || " ")}
            />
            <Button onClick={() => onChange("")}>Withdraw</Button>
          </>
        )}
        <p className="flex basis-full flex-wrap items-center gap-2 text-muted text-xs">
          <Badge tint={topic === "" ? "neutral" : "accent"}>
            {topic === "" ? "Proposed" : "Accepted"}
          </Badge>
          {describeTrial(name, clause)}
        </p>
      </div>
      {faults
        .filter(({ rule }) => rule !== "clause-unjudged")
        .map((fault) => (
          <FindingNote
            key={fault.message}
            finding={clause.isAccepted ? fault : { ...fault, severity: "warning" }}
          />
        ))}
    </div>
  );
}

function describeTrial(name: string, { cases }: ClauseTrial): string {
  const tally = (should: boolean, verb: string, whose: string): string[] => {
    const ofKind = cases.filter(({ shouldTrigger }) => shouldTrigger === should);
    if (ofKind.length === 0) return [];
    return [`${verb} ${ofKind.filter(isRight).length} of ${whose} ${ofKind.length}`];
  };
  const parts = [...tally(true, "gets", "its own"), ...tally(false, "lets go of", "this agent's")];
  if (parts.length === 0) return "There is no confirmed prompt to try it on.";
  return `Of the confirmed prompts, ${name} then ${parts.join(", and ")}.`;
}
