import type { ReactNode } from "react";
import { LANGUAGES } from "@/lib/agent/vocabulary";
import { type Team, teamSchema } from "@/lib/team/team";
import { TextField } from "../../fields/text-field";
import { JsonField } from "./json-field";
import type { Part } from "./part";
import { ChoiceField, Columns, NumberField, OptionalTextField } from "./part-fields";

interface Props {
  team: Part<Team>;
}

export function PolicyFields({ team }: Props): ReactNode {
  const policies = team.at("policies");
  return (
    <Columns>
      <NumberField part={policies.at("maxConcurrentTasks")} label="Tasks at once" />
      <NumberField part={policies.at("timeoutSeconds")} label="Timeout, seconds" />
      <NumberField part={policies.at("maxRetries")} label="Retries" />
      <NumberField part={policies.at("backoffMultiplier")} label="Backoff multiplier" />
      <NumberField part={policies.at("maxBackoffSeconds")} label="Longest backoff, s" />
      <NumberField part={policies.at("healthCheckSeconds")} label="Health check, s" />
      <NumberField part={policies.at("rebalanceThreshold")} label="Rebalance above" />
    </Columns>
  );
}

export function ScalingFields({ team }: Props): ReactNode {
  const scaling = team.at("scaling");
  return (
    <Columns>
      <NumberField required part={scaling.at("minInstances")} label="Fewest instances" />
      <NumberField required part={scaling.at("maxInstances")} label="Most instances" />
      <NumberField required part={scaling.at("scaleUpThreshold")} label="Scale up above" />
      <NumberField required part={scaling.at("scaleDownThreshold")} label="Scale down below" />
      <NumberField required part={scaling.at("cooldownSeconds")} label="Cooldown, seconds" />
    </Columns>
  );
}

export function DetailFields({ team }: Props): ReactNode {
  return (
    <>
      <Columns>
        <TextField {...team.at("owner").field} label="Owner" />
        <OptionalTextField part={team.at("version")} label="Package version" placeholder="1.0.0" />
        <ChoiceField part={team.at("language")} label="Language" options={LANGUAGES} />
      </Columns>
      <Columns>
        <OptionalTextField part={team.at("created")} label="Created" hint="ISO 8601" />
        <OptionalTextField part={team.at("updated")} label="Updated" hint="ISO 8601" />
      </Columns>
      <JsonField
        part={team.at("hosts")}
        schema={teamSchema.shape.hosts}
        label="Other keys"
        hint="What only one format knows, under that format's name."
      />
    </>
  );
}
