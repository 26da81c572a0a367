import type { ReactNode } from "react";
import { scheduleInWords } from "@/lib/team/schedule-words";
import { plural } from "@/lib/text/plural";
import { AssistButtons } from "../../assist/assist-buttons";
import { Fold } from "./fold";
import { IdentityFields, PromptField } from "./identity-fields";
import { NeedsFold } from "./needs-fold";
import { LimitFields, MonitoringFields, QualityFields } from "./quality-fields";
import { EscalationsField, HandoffsField, type MemberProps, TriggersField } from "./routing-fields";
import { SchemaField } from "./schema-field";
import { SkillsField } from "./skills-field";
import { SoulField } from "./soul-field";

export function MemberForm(props: MemberProps): ReactNode {
  const { path, value } = props.member;
  return (
    <>
      <IdentityFields {...props} />
      {!value.library && (
        <AssistButtons kinds={["rewrite", "sharpen", "cases"]} member={Number(path.at(-1))} />
      )}
      <HandoffsField {...props} />
      <EscalationsField {...props} />
      <div className="border-b">
        <Fold
          title="Prompt"
          gist={plural(props.member.value.prompt.split("\n").length, "line")}
          holds={[props.member.at("prompt")]}
        >
          <PromptField {...props} />
        </Fold>
        <Fold
          title="Soul and skills"
          gist={plural(props.member.value.skills.length, "skill")}
          holds={[props.member.at("soul"), props.member.at("skills")]}
        >
          <SoulField {...props} />
          <SkillsField {...props} />
        </Fold>
        <NeedsFold {...props} />
        <ContractFolds {...props} />
      </div>
    </>
  );
}

/** The rest of what a member has, folded away. */
export function ContractFolds(props: MemberProps): ReactNode {
  const { member } = props;
  const { triggers, successCriteria, failureModes } = member.value;
  const limits = ["model", "color", "temperature", "maxTokens", "rateLimits", "hosts"] as const;
  return (
    <>
      <Fold title="Input and output" holds={[member.at("inputSchema"), member.at("outputSchema")]}>
        <SchemaField part={member.at("inputSchema")} label="Input" hint="What it needs." />
        <SchemaField
          part={member.at("outputSchema")}
          label="Output"
          hint="What it adds to the work."
        />
      </Fold>
      <Fold
        title="Triggers"
        gist={triggers.map(({ value }) => scheduleInWords(value)).join(", ")}
        holds={[member.at("triggers")]}
      >
        <TriggersField {...props} />
      </Fold>
      <Fold
        title="Success and failure"
        gist={`${plural(successCriteria.length, "criterion", "criteria")}, ${plural(failureModes.length, "failure mode")}`}
        holds={[member.at("successCriteria"), member.at("failureModes")]}
      >
        <QualityFields member={member} />
      </Fold>
      <Fold title="Model and limits" holds={limits.map((key) => member.at(key))}>
        <LimitFields member={member} />
      </Fold>
      <Fold title="Monitoring" holds={[member.at("monitoring")]}>
        <MonitoringFields member={member} />
      </Fold>
    </>
  );
}
