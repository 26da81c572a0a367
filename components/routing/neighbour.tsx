import { X } from "lucide-react";
import type { ReactNode } from "react";
import { designPath } from "@/lib/design/design-kind";
import type { BoundaryEdit } from "@/lib/routing/boundary";
import type { ProposedPrompt } from "@/lib/routing/gates/propose-prompts";
import { CASES_NEEDED, type NeighbourReport } from "@/lib/routing/gates/report";
import { listOf, quote } from "@/lib/rules/wording";
import { plural } from "@/lib/text/plural";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { Link } from "../ui/link";
import { AddPrompt } from "./add-prompt";
import { Clause } from "./clause";
import { Proposals } from "./proposals";

interface Props {
  neighbour: NeighbourReport;
  proposals: readonly ProposedPrompt[];
  edit: BoundaryEdit;
  onChange: (edit: BoundaryEdit) => void;
}

export function Neighbour({ neighbour, proposals, edit, onChange }: Props): ReactNode {
  const { name, slug, overlap, loses, takes, promptCount, confirmed } = neighbour;
  const confirm = (prompts: string[]) =>
    onChange({ ...edit, prompts: [...new Set([...edit.prompts, ...prompts])] });
  const lacksCases = promptCount - confirmed.length < CASES_NEEDED;
  return (
    <li aria-label={name} className="flex flex-col gap-2.5 p-3.5">
      <div className="flex flex-wrap items-center gap-2">
        <Link
          href={designPath({ kind: "agent", slug })}
          className="link wrap-anywhere font-semibold"
        >
          {name}
        </Link>
        {overlap && <Badge tint="warn">Overlap {overlap.score.toFixed(2)}</Badge>}
        {loses.length > 0 && <Badge tint="bad">Loses {plural(loses.length, "prompt")}</Badge>}
        {takes.length > 0 && <Badge tint="warn">Takes {plural(takes.length, "prompt")}</Badge>}
      </div>
      {overlap && overlap.own.length > 0 && (
        <p className="text-muted text-xs">{describeClaims(name, overlap)}</p>
      )}
      <Clause
        neighbour={neighbour}
        topic={edit.topic}
        onChange={(topic) => onChange({ ...edit, topic })}
      />
      {lacksCases && (
        <div className="flex flex-col gap-2">
          <p className="text-muted text-xs">
            {promptCount < CASES_NEEDED
              ? `${name} has too few cases to show that it keeps its work. Confirm prompts that are its own: they go into its next version.`
              : `${name} is judged on these prompts, and they go into its next version.`}
          </p>
          {edit.prompts.map((prompt) => (
            <p
              key={prompt}
              dir="auto"
              className="wrap-anywhere flex items-center justify-between gap-2"
            >
              {prompt}
              <Button
                tone="quiet"
                size="small"
                aria-label={`Remove: ${prompt}`}
                onClick={() =>
                  onChange({ ...edit, prompts: edit.prompts.filter((one) => one !== prompt) })
                }
              >
                <X className="size-3.5" />
              </Button>
            </p>
          ))}
          <Proposals
            label={`Proposed for ${name}`}
            proposals={proposals.filter(({ prompt }) => !edit.prompts.includes(prompt))}
            onConfirm={confirm}
          />
          <AddPrompt
            label={`A prompt that ${name} should get`}
            onAdd={(prompt) => confirm([prompt])}
          />
        </div>
      )}
    </li>
  );
}

function describeClaims(
  name: string,
  { own, theirs }: { own: string[]; theirs: string[] },
): string {
  const [ours, others] = [listOf(own.map(quote)), listOf(theirs.map(quote))];
  return ours === others
    ? `Both claim ${ours}.`
    : `This agent claims ${ours}; ${name} claims ${others}.`;
}
