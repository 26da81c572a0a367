import type { ReactNode } from "react";
import {
  type Discovery,
  type ProcessStep,
  processStepSchema,
  QUESTION_TEXTS,
  QUESTIONS,
  type Question,
} from "@/lib/team/discovery";
import { RowsField } from "../../fields/rows-field";
import { TextArea, TextAreaField, TextInput } from "../../fields/text-field";
import type { Part } from "./part";
import { Columns, NumberField } from "./part-fields";

const PROMPTS: Record<Question, { drives: string; example: string }> = {
  process: { drives: "Names the team.", example: "Expense claims" },
  steps: { drives: "Gives the members and the pattern.", example: "" },
  pains: {
    drives: "Gives the failure modes.",
    example: "Receipts are missing, and approvals wait for days",
  },
  volume: {
    drives: "Gives the limits and load figures.",
    example: "About 150 a week, most of them on Mondays",
  },
  success: { drives: "Gives the success criteria.", example: "90% are paid within 5 days" },
  constraints: {
    drives: "Gives the escalations.",
    example: "Claims over $1,000 need a manager's approval",
  },
  systems: {
    drives: "Gives the tools and data stores.",
    example: "Expensify, Slack, the payroll database",
  },
};

export function DiscoveryFields({ discovery }: { discovery: Part<Discovery> }): ReactNode {
  return QUESTIONS.map((question, index) => {
    const { drives, example } = PROMPTS[question];
    const label = `${index + 1}. ${QUESTION_TEXTS[question]}`;
    return question === "steps" ? (
      <RowsField
        key={question}
        {...discovery.at("steps").field}
        label={label}
        hint={drives}
        noun="step"
        blank={() => processStepSchema.parse({})}
      >
        {(step, change, rowLabel) => <StepRow step={step} change={change} label={rowLabel} />}
      </RowsField>
    ) : (
      <TextAreaField
        key={question}
        {...discovery.at(question).field}
        label={label}
        hint={drives}
        placeholder={example}
      />
    );
  });
}

function StepRow(props: {
  step: ProcessStep;
  change: (step: ProcessStep) => void;
  label: string;
}): ReactNode {
  const { step, change, label } = props;
  const cell = (key: keyof ProcessStep, name: string, example: string) => ({
    "aria-label": `${name}, ${label}`,
    placeholder: `${name}: ${example}`,
    value: step[key],
    onChange: (text: string) => change({ ...step, [key]: text }),
  });
  return (
    <div className="grid @md:grid-cols-[2fr_3fr] gap-1.5 rounded-lg border bg-canvas p-1.5">
      <TextInput {...cell("who", "Who", "Clerk")} className="self-start font-medium" />
      <TextArea {...cell("does", "Does what", "checks the receipts")} />
      <TextInput {...cell("handsTo", "Hands to", "Payroll")} className="self-start" />
      <TextArea {...cell("when", "When", "the amount is under $1,000")} />
    </div>
  );
}

export function FigureFields({ discovery }: { discovery: Part<Discovery> }): ReactNode {
  const figures = discovery.at("figures");
  return (
    <>
      <Columns>
        <NumberField part={figures.at("minutesNow")} label="Minutes each, now" />
        <NumberField part={figures.at("minutesAutomated")} label="Minutes each, automated" />
      </Columns>
      <Columns>
        <NumberField part={figures.at("errorPercentNow")} label="Errors now, %" />
        <NumberField part={figures.at("errorPercentAutomated")} label="Errors automated, %" />
      </Columns>
    </>
  );
}
