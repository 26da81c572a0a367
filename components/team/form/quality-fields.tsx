import type { ReactNode } from "react";
import { ANY_FIELD } from "@/lib/team/conditions/fields";
import {
  alertSchema,
  criterionSchema,
  failureModeSchema,
  type Member,
  memberSchema,
} from "@/lib/team/member";
import { ALERT_SEVERITIES, CHANNELS, LOG_LEVELS } from "@/lib/team/vocabulary";
import { ChipsField } from "../../fields/chips-field";
import { TextAreaField, TextField } from "../../fields/text-field";
import { CardsField } from "./cards-field";
import { ConditionField } from "./condition-field";
import { JsonField } from "./json-field";
import type { Part } from "./part";
import { CheckField, ChoiceField, Columns, NumberField, OptionalTextField } from "./part-fields";

interface Props {
  member: Part<Member>;
}

export function QualityFields({ member }: Props): ReactNode {
  return (
    <>
      <CardsField
        part={member.at("successCriteria")}
        label="Success criteria"
        noun="criterion"
        blank={() => criterionSchema.parse({})}
      >
        {(criterion) => (
          <>
            <TextField
              {...criterion.at("metric").field}
              label="Metric"
              placeholder="Time to a decision"
            />
            <Columns>
              <TextField
                {...criterion.at("target").field}
                label="Target"
                placeholder="under 2 hours"
              />
              <TextField
                {...criterion.at("window").field}
                label="Measured over"
                placeholder="7 days"
              />
            </Columns>
          </>
        )}
      </CardsField>
      <CardsField
        part={member.at("failureModes")}
        label="Failure modes"
        noun="failure mode"
        blank={() => failureModeSchema.parse({})}
      >
        {(mode) => (
          <>
            <TextAreaField {...mode.at("scenario").field} label="What goes wrong" />
            <TextAreaField {...mode.at("recovery").field} label="Recovery" />
            <CheckField part={mode.at("alert")} label="Tell a person" />
          </>
        )}
      </CardsField>
    </>
  );
}

export function LimitFields({ member }: Props): ReactNode {
  const limits = member.at("rateLimits");
  const isPinned = member.value.library !== null;
  return (
    <>
      <fieldset disabled={isPinned}>
        <Columns>
          <OptionalTextField part={member.at("model")} label="Model" placeholder="inherit" />
          <OptionalTextField part={member.at("color")} label="Colour" placeholder="None" />
        </Columns>
      </fieldset>
      <Columns>
        <NumberField part={member.at("temperature")} label="Temperature" hint="0 to 1" />
        <NumberField part={member.at("maxTokens")} label="Most tokens" />
      </Columns>
      <Columns>
        <NumberField part={limits.at("requestsPerMinute")} label="Requests a minute" />
        <NumberField part={limits.at("tokensPerMinute")} label="Tokens a minute" />
      </Columns>
      <JsonField
        part={member.at("hosts")}
        schema={memberSchema.shape.hosts}
        label="Other keys"
        hint="What only one format knows, under that format's name."
      />
    </>
  );
}

export function MonitoringFields({ member }: Props): ReactNode {
  const monitoring = member.at("monitoring");
  return (
    <>
      <ChoiceField
        part={monitoring.at("logLevel")}
        label="Log level"
        none="The host's"
        options={[null, ...LOG_LEVELS]}
      />
      <ChipsField {...monitoring.at("metrics").field} label="Metrics" placeholder="error_rate" />
      <CardsField
        part={monitoring.at("alerts")}
        label="Alerts"
        noun="alert"
        blank={() => alertSchema.parse({})}
      >
        {(alert) => (
          <>
            <ConditionField
              part={alert.at("condition")}
              label="When"
              fields={new Map(monitoring.value.metrics.map((metric) => [metric, ANY_FIELD]))}
            />
            <Columns>
              <ChoiceField part={alert.at("channel")} label="On" options={CHANNELS} />
              <ChoiceField
                part={alert.at("severity")}
                label="Severity"
                options={ALERT_SEVERITIES}
              />
            </Columns>
          </>
        )}
      </CardsField>
    </>
  );
}
