import type { ReactNode } from "react";
import { DIVISIONS } from "@/lib/agent/vocabulary";
import { DivisionField, TargetsField } from "../fields/choice-fields";
import { TextField } from "../fields/text-field";
import type { AnswersProps } from "./flow-state";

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
