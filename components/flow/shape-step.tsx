import { type ReactNode, useState } from "react";
import { COLORS } from "@/lib/agent/vocabulary";
import { ColorField, ModelField } from "../fields/choice-fields";
import { LinesField, PairRow, RowsField } from "../fields/rows-field";
import { TextAreaField } from "../fields/text-field";
import { ToolsField } from "../fields/tools-field";
import type { AnswersProps } from "./flow-state";

interface Props extends AnswersProps {
  /** The computed numbers and bindings, with their gaps. */
  needs: ReactNode;
}

export function ShapeStep({ answers, onChange, needs }: Props): ReactNode {
  // A gap may stop the whole agent, so it comes first. Decided once, so that no field moves.
  const [needsLead] = useState(answers.computedOutputs.length + answers.bindings.length > 0);
  return (
    <>
      {needsLead && needs}
      <RowsField
        name="capabilities"
        label="Capabilities"
        hint="Three to five, each with a sentence or two on how."
        noun="capability"
        blank={() => ({ title: "", detail: "" })}
        value={answers.capabilities}
        onChange={(capabilities) => onChange({ capabilities })}
      >
        {(row, change, label) => (
          <PairRow
            row={row}
            change={change}
            head={{ key: "title", label, example: "Group changes by what the reader can now do" }}
            body={{
              key: "detail",
              label: `How: ${label}`,
              example: "Read the pull request, not only its title. Leave out refactors.",
            }}
          />
        )}
      </RowsField>
      <TextAreaField
        name="expertise"
        label="Expertise"
        hint="What it knows, and where it works."
        placeholder="You write for administrators of a billing product who skim on a phone."
        value={answers.expertise}
        onChange={(expertise) => onChange({ expertise })}
      />
      <TextAreaField
        name="personality"
        label="Personality"
        hint="How it thinks and talks."
        placeholder="Plain and brief. You lead with what breaks."
        value={answers.personality}
        onChange={(personality) => onChange({ personality })}
      />
      <RowsField
        name="hardRules"
        label="Hard rules"
        hint="They go into the prompt word for word."
        noun="rule"
        blank={() => ({ rule: "", reason: "" })}
        value={answers.hardRules}
        onChange={(hardRules) => onChange({ hardRules })}
      >
        {(row, change, label) => (
          <PairRow
            row={row}
            change={change}
            head={{ key: "rule", label, example: "Never announce a change that is behind a flag." }}
            body={{
              key: "reason",
              label: `Reason for ${label}`,
              example: "Why, and what a breach costs",
            }}
          />
        )}
      </RowsField>
      <LinesField
        name="nonGoals"
        label="Non-goals"
        hint="What it leaves alone."
        noun="non-goal"
        example="Choosing the version number"
        value={answers.nonGoals}
        onChange={(nonGoals) => onChange({ nonGoals })}
      />
      <ToolsField value={answers.tools} onChange={(tools) => onChange({ tools })} />
      {!needsLead && needs}
      <LinesField
        name="workflow"
        label="Workflow"
        hint="The steps it takes, in order."
        noun="step"
        example="List the pull requests merged since the last tag."
        value={answers.workflow}
        onChange={(workflow) => onChange({ workflow })}
      />
      <RowsField
        name="outputs"
        label="Example outputs"
        hint="What it hands over."
        noun="output"
        blank={() => ({ title: "", example: "", computed: false })}
        value={answers.outputs}
        onChange={(outputs) => onChange({ outputs })}
      >
        {(row, change, label) => (
          <>
            <PairRow
              code
              row={row}
              change={change}
              head={{ key: "title", label, example: "Release notes" }}
              body={{
                key: "example",
                label: `Example of ${label}`,
                example: "A few lines of a good one",
              }}
            />
            <label className="mt-1 flex min-h-6 items-center gap-2 text-muted text-xs">
              <input
                type="checkbox"
                checked={row.computed}
                onChange={() => change({ ...row, computed: !row.computed })}
              />
              Its figures must come from tools. Name those to trace under Computed numbers
            </label>
          </>
        )}
      </RowsField>
      <LinesField
        name="successCriteria"
        label="Success criteria"
        hint="Outcomes that someone could observe."
        noun="criterion"
        example="Every breaking change has its upgrade step."
        value={answers.successCriteria}
        onChange={(successCriteria) => onChange({ successCriteria })}
      />
      <div className="grid @md:grid-cols-2 gap-6 gap-x-4">
        <ModelField value={answers.model} onChange={(model) => onChange({ model })} />
        <ColorField
          required
          value={answers.color}
          onChange={(chosen) =>
            onChange({ color: COLORS.find((c) => c === chosen) ?? answers.color })
          }
        />
      </div>
    </>
  );
}
