import type { ReactNode } from "react";
import { stepSchema, type Team, workflowSchema } from "@/lib/team/team";
import { FAILURE_POLICIES } from "@/lib/team/vocabulary";
import { TextAreaField, TextField } from "../../fields/text-field";
import { CardsField } from "./cards-field";
import type { Part } from "./part";
import { ChoiceField, Columns, NumberField, WordField } from "./part-fields";

export function WorkflowsField({ team }: { team: Part<Team> }): ReactNode {
  const { members, resources } = team.value;
  const ids = members.map(({ id }) => id);
  const places = [...ids, ...resources.dataStores.map(({ name }) => name), "shared_context"];
  const triggers = members.flatMap((member) => member.triggers.map(({ value }) => value));
  return (
    <CardsField
      part={team.at("workflows")}
      label="Workflows"
      hint="Fixed sequences of steps."
      noun="workflow"
      blank={() => workflowSchema.parse({})}
    >
      {(workflow) => (
        <>
          <Columns>
            <TextField {...workflow.at("name").field} label="Name" />
            <WordField part={workflow.at("trigger")} label="Trigger" suggestions={triggers} />
          </Columns>
          <TextAreaField {...workflow.at("description").field} label="Description" />
          <CardsField
            part={workflow.at("steps")}
            label="Steps"
            noun="step"
            blank={() => stepSchema.parse({})}
          >
            {(step) => (
              <>
                <TextAreaField {...step.at("action").field} label="Action" />
                <Columns>
                  <ChoiceField
                    part={step.at("member")}
                    label="Member"
                    none="Choose a member"
                    options={ids}
                  />
                  <WordField
                    part={step.at("inputFrom")}
                    label="Input from"
                    suggestions={["trigger", ...places]}
                  />
                  <WordField part={step.at("outputTo")} label="Output to" suggestions={places} />
                  <NumberField part={step.at("timeoutSeconds")} label="Timeout, seconds" />
                  <ChoiceField
                    part={step.at("onFailure")}
                    label="On failure"
                    none="The team's policy"
                    options={[null, ...FAILURE_POLICIES]}
                  />
                </Columns>
              </>
            )}
          </CardsField>
        </>
      )}
    </CardsField>
  );
}
