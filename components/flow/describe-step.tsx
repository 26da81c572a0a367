import Link from "next/link";
import type { ReactNode } from "react";
import { DIVISIONS } from "@/lib/agent/vocabulary";
import { DivisionField, TargetsField } from "../fields/choice-fields";
import { TextField } from "../fields/text-field";
import { Button } from "../ui/button";
import { Panel } from "../ui/panel";
import type { AnswersProps, Flow } from "./flow-state";

export function IdentityFields({ answers, onChange }: AnswersProps): ReactNode {
  return (
    <>
      <div className="grid @md:grid-cols-[3fr_2fr] gap-6 gap-x-4">
        <TextField
          name="name"
          label="Name"
          placeholder="marketing-release-notes"
          value={answers.name}
          onChange={(name) => onChange({ name })}
        />
        <DivisionField
          required
          value={answers.division}
          onChange={(chosen) =>
            onChange({ division: DIVISIONS.find((d) => d === chosen) ?? "Custom" })
          }
        />
      </div>
      <TargetsField value={answers.targets} onChange={(targets) => onChange({ targets })} />
    </>
  );
}

interface AlikeProps {
  flow: Flow;
  onBlueprint: (id: string) => void;
}

/** Reuse or build: the studio's own agents and the blueprints, shown apart. */
export function AlreadyExists({ flow, onBlueprint }: AlikeProps): ReactNode {
  const { similar, blueprints } = flow;
  return (
    <>
      {similar.length > 0 && (
        <Panel title="Like it in this studio" aside="Refining one may beat adding another">
          <ul className="divide-y">
            {similar.map(({ slug, description, shared }) => (
              <li key={slug} className="px-3.5 py-2">
                <Link href={`/agents/${slug}`} className="link font-medium">
                  {slug}
                </Link>
                <span className="ml-2 text-muted text-xs">
                  shares {shared.slice(0, 4).join(", ")}
                </span>
                <p className="truncate text-muted text-xs">{description}</p>
              </li>
            ))}
          </ul>
        </Panel>
      )}
      {blueprints.length > 0 && (
        <Panel title="Blueprints like it">
          <ul className="divide-y">
            {blueprints.map(({ id, title, job }) => (
              <li key={id} className="flex items-center gap-3 px-3.5 py-2">
                <p className="min-w-0 flex-1">
                  <span className="font-medium">{title}</span>
                  <span className="block text-muted text-xs">{job}</span>
                </p>
                <Button size="small" onClick={() => onBlueprint(id)}>
                  Start from it
                </Button>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}
