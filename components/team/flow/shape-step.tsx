import type { ReactNode } from "react";
import type { Team } from "@/lib/team/team";
import type { TemplateId } from "@/lib/team/templates/templates";
import { PATTERN_MEANINGS, PATTERNS, type Pattern } from "@/lib/team/vocabulary";
import { FieldGroup } from "../../fields/field";
import { TextAreaField, TextField } from "../../fields/text-field";
import { Badge } from "../../ui/badge";
import { Button } from "../../ui/button";
import { Callout } from "../../ui/callout";
import { Sentence } from "../../ui/sentence";
import { AddMemberButton } from "../form/add-member";
import { RemoveMemberButton } from "../form/identity-fields";
import { itemsOf, type Part } from "../form/part";
import { ChoiceField } from "../form/part-fields";
import { TeamFolds } from "../form/team-form";
import { RoleIcon } from "../role-icon";
import type { Proposal } from "./flow-state";
import { Reasons } from "./reasons";

export interface Redesign {
  template?: TemplateId;
  pattern?: Pattern;
}

interface Props {
  team: Part<Team>;
  proposal: Proposal;
  onRedesign: (options: Redesign) => void;
}

export function ShapeStep({ team, proposal, onRedesign }: Props): ReactNode {
  const { reasons, advice, nearest, template } = proposal;
  const about = (subject: string) => reasons.filter((reason) => reason.subject === subject);
  const others = reasons.filter(({ subject }) => !/^(?:name$|pattern$|member:)/.test(subject));
  const setPattern = (pattern: Pattern) =>
    template ? team.at("pattern").set(pattern) : onRedesign({ pattern });
  return (
    <>
      {nearest && !template && (
        <Callout
          action={
            <Button size="small" onClick={() => onRedesign({ template: nearest })}>
              Build on the template
            </Button>
          }
        >
          This team comes from your own steps. The {nearest} template is near your process, and goes
          into more depth.
        </Callout>
      )}
      <div className="flex flex-col gap-1.5">
        <TextField {...team.at("name").field} label="Name" />
        <Reasons reasons={about("name")} />
      </div>
      <TextAreaField {...team.at("description").field} label="Description" />
      <div className="flex flex-col gap-1.5">
        <ChoiceField
          part={{ ...team.at("pattern").field, set: setPattern }}
          label="Pattern"
          hint={PATTERN_MEANINGS[team.value.pattern]}
          options={PATTERNS}
        />
        <Reasons reasons={about("pattern")} />
      </div>
      <FieldGroup name="members" label="Members" hint="The fewest that do the job.">
        <ul aria-label="Proposed members" className="divide-y rounded-lg border">
          {itemsOf(team.at("members")).map((member) => {
            const { id, role, roleType, description } = member.value;
            return (
              <li key={member.name} className="flex flex-col gap-1 px-3 py-2">
                <div className="flex flex-wrap items-center gap-x-2">
                  <RoleIcon roleType={roleType} />
                  <span className="font-semibold">{role || id}</span>
                  <Badge>{roleType}</Badge>
                  <span className="ml-auto">
                    {id !== team.value.coordinator && (
                      <RemoveMemberButton team={team} member={member} />
                    )}
                  </span>
                </div>
                <p className="text-muted text-xs">{description}</p>
                <Reasons reasons={about(`member:${id}`)} />
              </li>
            );
          })}
        </ul>
        <AddMemberButton team={team} />
      </FieldGroup>
      {others.length > 0 && (
        <section className="flex flex-col gap-1.5">
          <h2 className="font-semibold">What else your answers decided</h2>
          <Reasons reasons={others} />
        </section>
      )}
      {advice.map((text) => (
        <Callout key={text}>
          <Sentence text={text} />
        </Callout>
      ))}
      <div className="border-b">
        <TeamFolds team={team} />
      </div>
    </>
  );
}
