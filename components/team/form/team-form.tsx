import type { ReactNode } from "react";
import { appointCoordinator } from "@/lib/team/edit-members";
import type { Team } from "@/lib/team/team";
import { titleOf } from "@/lib/team/titles";
import { PATTERN_MEANINGS, PATTERNS } from "@/lib/team/vocabulary";
import { FieldGroup } from "../../fields/field";
import { TextAreaField, TextField } from "../../fields/text-field";
import { RoleIcon } from "../role-icon";
import { AddMemberButton } from "./add-member";
import { DiscoveryFields, FigureFields } from "./discovery-fields";
import { discoveryOf } from "./discovery-of";
import { Fold } from "./fold";
import { itemsOf, type Part } from "./part";
import { ChoiceField } from "./part-fields";
import { NewerVersionNotice } from "./pin-notice";
import { DetailFields, PolicyFields, ScalingFields } from "./policy-fields";
import { ResourceFields, SharedContextFields } from "./resource-fields";
import { WorkflowsField } from "./workflows-field";

interface Props {
  team: Part<Team>;
  onSelect: (name: string) => void;
}

export function TeamForm({ team, onSelect }: Props): ReactNode {
  const members = itemsOf(team.at("members"));
  const appoint = (id: string | null) =>
    id && team.update((before) => appointCoordinator(before, id));
  return (
    <>
      {members.map(
        (member) =>
          member.value.library && (
            <NewerVersionNotice key={member.name} member={member} pin={member.value.library} />
          ),
      )}
      <TextField {...team.at("name").field} label="Name" />
      <TextAreaField {...team.at("description").field} label="Description" />
      <ChoiceField
        part={team.at("pattern")}
        label="Pattern"
        hint={PATTERN_MEANINGS[team.value.pattern]}
        options={PATTERNS}
      />
      <ChoiceField
        part={{ ...team.at("coordinator").field, set: appoint }}
        label="Coordinator"
        hint="It receives the work."
        options={members.map(({ value }) => value.id)}
        nameOf={(id) => titleOf(team.value, id)}
      />
      <FieldGroup name="members" label="Members">
        <ul className="divide-y rounded-lg border empty:hidden">
          {members.map(({ name, value }) => (
            <li key={name}>
              <button
                type="button"
                onClick={() => onSelect(name)}
                className="-outline-offset-2 flex w-full items-center gap-2.5 px-3 py-2 text-left hover:bg-canvas"
              >
                <RoleIcon roleType={value.roleType} />
                <span className="min-w-0">
                  <span className="block truncate font-medium">{value.role || value.id}</span>
                  <span className="block truncate text-muted text-xs">{value.description}</span>
                </span>
              </button>
            </li>
          ))}
        </ul>
        <AddMemberButton team={team} onAdded={onSelect} />
      </FieldGroup>
      <div className="border-b">
        <TeamFolds team={team} />
        <AnswersFold team={team} />
      </div>
    </>
  );
}

/** What belongs to the team as a whole and is seldom changed. */
export function TeamFolds({ team }: Pick<Props, "team">): ReactNode {
  const { workflows, resources } = team.value;
  const details = ["owner", "version", "language", "created", "updated", "hosts"] as const;
  return (
    <>
      <Fold title="Mission" holds={[team.at("mission")]}>
        <TextAreaField
          {...team.at("mission").field}
          label="Mission"
          hint="Why it exists, and how its members work together."
        />
      </Fold>
      <Fold
        title="Workflows"
        gist={workflows.map(({ name }) => name).join(", ")}
        holds={[team.at("workflows")]}
      >
        <WorkflowsField team={team} />
      </Fold>
      <Fold title="Timeouts and retries" holds={[team.at("policies")]}>
        <PolicyFields team={team} />
      </Fold>
      <Fold title="Scaling" holds={[team.at("scaling")]}>
        <ScalingFields team={team} />
      </Fold>
      <Fold
        title="Shared resources"
        gist={resources.dataStores.map(({ name }) => name).join(", ")}
        holds={[team.at("resources")]}
      >
        <ResourceFields team={team} />
      </Fold>
      <Fold title="Shared context" holds={[team.at("sharedContext")]}>
        <SharedContextFields team={team} />
      </Fold>
      <Fold title="Details" holds={details.map((key) => team.at(key))}>
        <DetailFields team={team} />
      </Fold>
    </>
  );
}

function AnswersFold({ team }: Pick<Props, "team">): ReactNode {
  const discovery = discoveryOf(team);
  return (
    <Fold title="Discovery answers" gist={discovery.value.process} holds={[discovery]}>
      <p className="text-muted">
        The team is yours now, so changing an answer does not redesign it. The volume and the
        figures still feed the load figures and the estimated impact.
      </p>
      <DiscoveryFields discovery={discovery} />
      <FigureFields discovery={discovery} />
    </Fold>
  );
}
