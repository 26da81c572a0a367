import type { ReactNode } from "react";
import type { Member } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import { plural } from "@/lib/text/plural";
import { AssistButtons } from "../../assist/assist-buttons";
import { Fold } from "../form/fold";
import { IdentityFields, PromptField } from "../form/identity-fields";
import { ContractFolds } from "../form/member-form";
import { itemsOf, type Part } from "../form/part";
import { EscalationsField, HandoffsField } from "../form/routing-fields";
import { SkillsField } from "../form/skills-field";
import { SoulField } from "../form/soul-field";
import { WorkflowsField } from "../form/workflows-field";
import { RoleIcon } from "../role-icon";

interface Props {
  team: Part<Team>;
}

function titleOf({ id, role, roleType }: Member): ReactNode {
  return (
    <>
      <RoleIcon roleType={roleType} /> {role || id}
    </>
  );
}

export function MembersStep({ team }: Props): ReactNode {
  return (
    <div className="border-b">
      <p className="pb-3 text-muted">
        Read each member as you would a new colleague's brief, and change what is not so.
      </p>
      <div className="pb-3 empty:hidden">
        <AssistButtons kinds={["draft"]} />
      </div>
      {itemsOf(team.at("members")).map((member, index) => (
        <Fold
          key={member.name}
          title={titleOf(member.value)}
          gist={member.value.description}
          holds={[member]}
          startsOpen={index === 1}
        >
          <div data-field={member.name} className="flex flex-col gap-5">
            <IdentityFields team={team} member={member} />
          </div>
          <SoulField team={team} member={member} />
          <SkillsField member={member} />
          <PromptField member={member} />
          {!member.value.library && <AssistButtons kinds={["rewrite"]} member={index} />}
          <div className="pl-6">
            <ContractFolds team={team} member={member} />
          </div>
        </Fold>
      ))}
    </div>
  );
}

export function HandoffsStep({ team }: Props): ReactNode {
  return (
    <div className="border-b">
      <p className="pb-3 text-muted">
        Where work goes next, and when a person is called in. Muster says at once if a case goes
        nowhere.
      </p>
      {itemsOf(team.at("members")).map((member) => {
        const { handoffs, escalations } = member.value;
        return (
          <Fold
            key={member.name}
            title={titleOf(member.value)}
            gist={`${plural(handoffs.length, "handoff")}, ${plural(escalations.length, "escalation")}`}
            holds={[member.at("handoffs"), member.at("escalations"), member.at("doneWhen")]}
            startsOpen={handoffs.length > 1}
          >
            <HandoffsField team={team} member={member} />
            <EscalationsField team={team} member={member} />
          </Fold>
        );
      })}
      <Fold
        title="Workflows"
        gist={team.value.workflows.map(({ name }) => name).join(", ")}
        holds={[team.at("workflows")]}
      >
        <WorkflowsField team={team} />
      </Fold>
    </div>
  );
}
