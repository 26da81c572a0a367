import type { ReactNode } from "react";
import type { JsonRecord } from "@/lib/formats/json";
import { fieldsAt } from "@/lib/team/conditions/fields";
import { judgementsOf, pathsOf } from "@/lib/team/conditions/inspect";
import { parseCondition } from "@/lib/team/conditions/parse-condition";
import { faultSchema, SCENARIO_KINDS, type Scenario } from "@/lib/team/scenario";
import { findMember, type Team } from "@/lib/team/team";
import { FieldGroup } from "../../fields/field";
import { TextField } from "../../fields/text-field";
import { CardsField } from "../form/cards-field";
import { Fold } from "../form/fold";
import { Part } from "../form/part";
import { ChoiceField, Columns, NumberField } from "../form/part-fields";
import { DataField } from "./data-field";

interface Props {
  team: Team;
  scenario: Part<Scenario>;
}

export function ScenarioForm({ team, scenario }: Props): ReactNode {
  const expressions = team.members
    .flatMap(({ handoffs, escalations, doneWhen }) => [
      ...[...handoffs, ...escalations].map(({ condition }) => condition),
      doneWhen,
    ])
    .map((text) => parseCondition(text))
    .flatMap((condition) => (condition.kind === "expression" ? condition.expression : []));
  const declared = team.members.flatMap((member) => [...fieldsAt(team, member).keys()]);
  const fields = [...new Set([...expressions.flatMap((e) => pathsOf(e)), ...declared])];
  const triggers = team.members.flatMap((member) => member.triggers.map(({ value }) => value));
  return (
    <>
      <TextField {...scenario.at("name").field} label="Name" />
      <DataField part={scenario.at("input")} label="Input" fields={fields} />
      <JudgementsField
        part={scenario.at("judgements")}
        offered={expressions.flatMap((e) => judgementsOf(e))}
      />
      <div>
        <Fold
          title="What members add"
          gist={Object.keys(scenario.value.outputs).join(", ") || "If the run waits, answer here"}
          holds={[]}
        >
          <OutputsField team={team} scenario={scenario} fields={fields} />
        </Fold>
        <Fold
          title="Faults"
          gist={scenario.value.faults.map(({ member }) => member).join(", ")}
          holds={[]}
        >
          <FaultsField team={team} scenario={scenario} />
        </Fold>
        <Fold
          title="How it starts"
          gist={scenario.value.workflow ?? scenario.value.trigger ?? ""}
          holds={[]}
        >
          <Columns>
            <ChoiceField
              part={scenario.at("trigger")}
              label="Trigger"
              none="The coordinator gets it"
              options={[null, ...triggers]}
            />
            <ChoiceField
              part={scenario.at("workflow")}
              label="Workflow"
              none="Follow the handoffs"
              options={[null, ...team.workflows.map(({ name }) => name)]}
            />
            <ChoiceField part={scenario.at("kind")} label="Kind" options={SCENARIO_KINDS} />
          </Columns>
        </Fold>
      </div>
    </>
  );
}

function JudgementsField({
  part,
  offered,
}: {
  part: Part<string[]>;
  offered: string[];
}): ReactNode {
  const all = [...new Set([...offered, ...part.value])];
  if (all.length === 0) return null;
  return (
    <FieldGroup
      name={part.name}
      label="Judgements"
      hint="Tick the conditions in plain words that hold."
    >
      {all.map((text) => (
        <label key={text} className="flex min-h-6 items-center gap-2">
          <input
            type="checkbox"
            checked={part.value.includes(text)}
            onChange={({ target }) =>
              part.set(
                all.filter((other) =>
                  other === text ? target.checked : part.value.includes(other),
                ),
              )
            }
          />
          {text}
        </label>
      ))}
    </FieldGroup>
  );
}

interface Visit {
  member: string;
  data: JsonRecord;
}

/** The outputs are kept by member, and shown as one list of visits. */
function OutputsField({ team, scenario, fields }: Props & { fields: string[] }): ReactNode {
  const outputs = scenario.at("outputs");
  const visits = new Part(
    visitsOf(outputs.value),
    (change) => outputs.update((before) => outputsOf(change(visitsOf(before)))),
    outputs.path,
  );
  const ids = team.members.map(({ id }) => id);
  const silent = ids.find((id) => !(id in outputs.value)) ?? ids[0] ?? "";
  return (
    <CardsField
      part={visits}
      label="Outputs"
      hint="No model runs, so say what each member answers, visit by visit."
      noun="output"
      blank={(): Visit => ({ member: silent, data: {} })}
    >
      {(visit) => (
        <>
          <ChoiceField part={visit.at("member")} label="Member" options={ids} />
          <DataField part={visit.at("data")} label="Adds" fields={fields} />
        </>
      )}
    </CardsField>
  );
}

function visitsOf(outputs: Scenario["outputs"]): Visit[] {
  return Object.entries(outputs).flatMap(([member, all]) => all.map((data) => ({ member, data })));
}

function outputsOf(visits: readonly Visit[]): Scenario["outputs"] {
  const dataOf = (id: string) =>
    visits.flatMap(({ member, data }) => (member === id ? [data] : []));
  return Object.fromEntries(visits.map(({ member }) => [member, dataOf(member)]));
}

function FaultsField({ team, scenario }: Props): ReactNode {
  return (
    <CardsField
      part={scenario.at("faults")}
      label="Faults"
      hint="What goes wrong on the way."
      noun="fault"
      blank={() => faultSchema.parse({ member: team.members[0]?.id })}
    >
      {(fault) => (
        <>
          <Columns>
            <ChoiceField
              part={fault.at("member")}
              label="Member"
              options={team.members.map(({ id }) => id)}
            />
            <ChoiceField
              part={fault.at("kind")}
              label="Kind"
              options={faultSchema.shape.kind.unwrap().options}
            />
            <NumberField part={fault.at("times")} label="Failing attempts" placeholder="All" />
          </Columns>
          <ChoiceField
            part={fault.at("failureMode")}
            label="Failure mode"
            options={[
              null,
              ...(findMember(team, fault.value.member)?.failureModes ?? []).map(
                (mode) => mode.scenario,
              ),
            ]}
          />
        </>
      )}
    </CardsField>
  );
}
