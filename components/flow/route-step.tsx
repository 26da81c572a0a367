import type { ReactNode } from "react";
import type { ProposedCases } from "@/lib/routing/gates/propose-cases";
import { ChipsField } from "../fields/chips-field";
import { LinesField, RowsField } from "../fields/rows-field";
import { TextArea, TextAreaField } from "../fields/text-field";
import { Proposals } from "../routing/proposals";
import type { AnswersProps } from "./flow-state";

interface Props extends AnswersProps {
  rosterTags?: readonly string[];
  neighbours?: readonly string[];
  proposed?: ProposedCases;
}

export function RouteStep({
  answers,
  onChange,
  rosterTags,
  neighbours,
  proposed,
}: Props): ReactNode {
  const proposals = (field: keyof ProposedCases, label: string) => (
    <Proposals
      label={label}
      proposals={(proposed?.[field] ?? []).filter(({ prompt }) => !answers[field].includes(prompt))}
      onConfirm={(prompts) =>
        onChange({ [field]: [...answers[field].filter(Boolean), ...prompts] })
      }
    />
  );
  return (
    <>
      <TextAreaField
        name="summary"
        label="Description"
        hint="A host picks an agent by this alone. The two clauses below are added to it."
        placeholder="Writes customer-facing release notes from merged pull requests."
        className="min-h-14"
        value={answers.summary}
        onChange={(summary) => onChange({ summary })}
      />
      <ChipsField
        name="triggers"
        label="TRIGGER for"
        hint="Topics that should bring it work."
        placeholder="changelog entries"
        value={answers.triggers}
        onChange={(triggers) => onChange({ triggers })}
      />
      <RowsField
        name="exclusions"
        label="DO NOT TRIGGER for"
        hint="Nearby topics, and whose they are."
        noun="exclusion"
        blank={() => ({ topic: "", owner: "" })}
        value={answers.exclusions}
        onChange={(exclusions) => onChange({ exclusions })}
      >
        {(row, change, label) => (
          <div className="grid grid-cols-[3fr_2fr] items-start gap-2">
            <TextArea
              aria-label={label}
              placeholder="API reference pages"
              value={row.topic}
              onChange={(topic) => change({ ...row, topic })}
            />
            <TextArea
              aria-label={`Owner of ${label}`}
              placeholder="Whose, if anyone's"
              value={row.owner}
              onChange={(owner) => change({ ...row, owner })}
            />
          </div>
        )}
      </RowsField>
      <ChipsField
        name="tags"
        label="Tags"
        hint="Three to five, in kebab-case."
        placeholder="release-notes"
        suggestions={rosterTags}
        value={answers.tags}
        onChange={(tags) => onChange({ tags })}
      />
      <LinesField
        name="shouldGet"
        label="Prompts it should get"
        hint="Kept as its test cases."
        noun="prompt"
        example="What shipped this week, in words a customer would follow?"
        value={answers.shouldGet}
        onChange={(shouldGet) => onChange({ shouldGet })}
      />
      {proposals("shouldGet", "More that it should get")}
      <LinesField
        name="shouldNotGet"
        label="Prompts it should not get"
        hint="Near misses teach the most."
        noun="counter-example"
        example="Tag and deploy the release."
        value={answers.shouldNotGet}
        onChange={(shouldNotGet) => onChange({ shouldNotGet })}
      />
      {proposals("shouldNotGet", "More that it should not get")}
      <div className="grid @md:grid-cols-2 gap-6 gap-x-4">
        <ChipsField
          name="upstream"
          label="Upstream agents"
          placeholder="Who hands it work, or “none”"
          suggestions={neighbours}
          value={answers.upstream}
          onChange={(upstream) => onChange({ upstream })}
        />
        <ChipsField
          name="downstream"
          label="Downstream agents"
          placeholder="Who takes over, or “none”"
          suggestions={neighbours}
          value={answers.downstream}
          onChange={(downstream) => onChange({ downstream })}
        />
      </div>
    </>
  );
}
