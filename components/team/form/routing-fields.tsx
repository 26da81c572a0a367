import type { ReactNode } from "react";
import { type Fields, fieldsAt } from "@/lib/team/conditions/fields";
import { offeredFields } from "@/lib/team/conditions/offered-fields";
import {
  escalationSchema,
  type Handoff,
  handoffSchema,
  type Member,
  triggerSchema,
} from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import { targetInWords, titleOf } from "@/lib/team/titles";
import { CHANNELS, ESCALATION_TARGETS, TRIGGER_KINDS } from "@/lib/team/vocabulary";
import { ChipsField } from "../../fields/chips-field";
import { TextAreaField, TextField } from "../../fields/text-field";
import { CardsField } from "./cards-field";
import { ConditionField } from "./condition-field";
import type { Part } from "./part";
import { ChoiceField, Columns, NumberField } from "./part-fields";
import { ScheduleField } from "./schedule-field";

export interface MemberProps {
  team: Part<Team>;
  member: Part<Member>;
}

function surroundings({ team, member }: MemberProps): { team: Part<Team>; fields: Fields } {
  return { team, fields: offeredFields(team.value, member.value) };
}

export function HandoffFields({
  handoff,
  ...props
}: MemberProps & { handoff: Part<Handoff> }): ReactNode {
  const ids = props.team.value.members.map(({ id }) => id);
  return (
    <>
      <ConditionField
        part={handoff.at("condition")}
        label="When"
        keywords={{ "": "Always", otherwise: "No other handoff applies" }}
        {...surroundings(props)}
      />
      <Columns>
        <ChoiceField
          part={handoff.at("target")}
          label="Hand to"
          none="Choose a member"
          nameOf={(id) => titleOf(props.team.value, id)}
          options={ids.filter((id) => id !== props.member.value.id)}
        />
        <ChipsField
          {...handoff.at("data").field}
          label="Passing on"
          placeholder="Everything"
          suggestions={[...fieldsAt(props.team.value, props.member.value).keys()]}
        />
      </Columns>
    </>
  );
}

export function HandoffsField(props: MemberProps): ReactNode {
  const { team, member } = props;
  const fansOut = ["mesh", "broadcast"].includes(team.value.pattern);
  return (
    <>
      <CardsField
        part={member.at("handoffs")}
        label="Handoffs"
        hint={fansOut ? "Every one that applies is taken." : "The first that applies is taken."}
        noun="handoff"
        blank={() => handoffSchema.parse({})}
      >
        {(handoff) => <HandoffFields {...props} handoff={handoff} />}
      </CardsField>
      {(member.value.handoffs.length > 0 || member.value.doneWhen !== "") && (
        <ConditionField
          part={member.at("doneWhen")}
          label="Done when"
          hint="The work ends here, with no handoff."
          keywords={{ "": "Never" }}
          {...surroundings(props)}
        />
      )}
    </>
  );
}

export function EscalationsField(props: MemberProps): ReactNode {
  return (
    <CardsField
      part={props.member.at("escalations")}
      label="Escalations"
      hint="When it calls in a person."
      noun="escalation"
      blank={() => escalationSchema.parse({ channel: "email" })}
    >
      {(escalation) => (
        <>
          <ConditionField part={escalation.at("condition")} label="When" {...surroundings(props)} />
          <Columns>
            <ChoiceField
              part={escalation.at("target")}
              label="Call in"
              options={ESCALATION_TARGETS}
              nameOf={targetInWords}
            />
            <TextField {...escalation.at("person").field} label="Who" placeholder="the team lead" />
          </Columns>
          <Columns>
            <ChoiceField part={escalation.at("channel")} label="On" options={CHANNELS} />
            <NumberField part={escalation.at("slaMinutes")} label="Minutes to answer" />
          </Columns>
          <TextAreaField {...escalation.at("message").field} label="Message" />
        </>
      )}
    </CardsField>
  );
}

export function TriggersField(props: MemberProps): ReactNode {
  return (
    <CardsField
      part={props.member.at("triggers")}
      label="Triggers"
      hint="What starts work at this member."
      noun="trigger"
      blank={() => triggerSchema.parse({})}
    >
      {(trigger) => (
        <Columns>
          <ChoiceField part={trigger.at("kind")} label="Kind" options={TRIGGER_KINDS} />
          {trigger.value.kind === "event" && (
            <TextField {...trigger.at("value").field} label="Event" placeholder="order_placed" />
          )}
          {trigger.value.kind === "schedule" && <ScheduleField part={trigger.at("value")} />}
          {trigger.value.kind === "condition" && (
            <ConditionField
              part={trigger.at("value")}
              label="When"
              fields={surroundings(props).fields}
            />
          )}
        </Columns>
      )}
    </CardsField>
  );
}
