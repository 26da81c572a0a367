import { dequal } from "dequal";
import { ChevronRight, Trash2 } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { conditionInWords } from "@/lib/team/conditions/in-words";
import type { Handoff, Member } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import { titleOf } from "@/lib/team/titles";
import { FieldGroup, FieldNotes } from "../../fields/field";
import { Button } from "../../ui/button";
import { toast } from "../../ui/toast";
import { parseSelection } from "../parts";
import { RemoveMemberButton } from "./identity-fields";
import { MemberForm } from "./member-form";
import { itemsOf, type Part } from "./part";
import { HandoffFields, type MemberProps } from "./routing-fields";
import { TeamForm } from "./team-form";

interface Props {
  team: Part<Team>;
  selected: string;
  isLocked: boolean;
  onSelect: (name: string) => void;
}

/** The form of whatever is selected: the team, a member or a handoff. */
export function SelectionForm({ team, selected, isLocked, onSelect }: Props): ReactNode {
  const selection = parseSelection(selected);
  const member = itemsOf(team.at("members"))[selection.member ?? -1];
  const handoff = member && itemsOf(member.at("handoffs"))[selection.handoff ?? -1];
  const trail = [
    { name: "", title: "Team" },
    ...(member ? [{ name: member.name, title: member.value.role || member.value.id }] : []),
    ...(handoff ? [{ name: handoff.name, title: "Handoff" }] : []),
  ];
  return (
    <>
      <div data-field="selection" className="-mb-2 flex min-h-6 flex-wrap items-center gap-1">
        {trail.slice(0, -1).map(({ name, title }) => (
          <Fragment key={name}>
            <button type="button" className="link" onClick={() => onSelect(name)}>
              {title}
            </button>
            <ChevronRight className="size-3.5 text-muted" />
          </Fragment>
        ))}
        <h2 tabIndex={-1} className="mr-auto font-semibold text-base outline-none">
          {trail.at(-1)?.title}
        </h2>
        {member && !handoff && !isLocked && (
          <RemoveMemberButton team={team} member={member} onRemoved={() => onSelect("")} />
        )}
      </div>
      <fieldset disabled={isLocked} className="flex min-w-0 flex-col gap-6">
        {!member && <TeamForm team={team} onSelect={onSelect} />}
        {member && !handoff && <MemberForm team={team} member={member} />}
        {member && handoff && (
          <HandoffForm team={team} member={member} handoff={handoff} onSelect={onSelect} />
        )}
      </fieldset>{" "}
    </>
  );
}

function HandoffForm({
  onSelect,
  ...props
}: MemberProps & Pick<Props, "onSelect"> & { handoff: Part<Handoff> }): ReactNode {
  const { team, member, handoff } = props;
  const handoffs = member.at("handoffs");

  function remove(): void {
    handoffs.set(handoffs.value.filter((other) => other !== handoff.value));
    onSelect(member.name);
    const index = handoffs.value.indexOf(handoff.value);
    // By id, since a colleague may have added or removed a member in the meantime.
    const putBack = (now: Member): Member =>
      now.id === member.value.id
        ? { ...now, handoffs: now.handoffs.toSpliced(index, 0, handoff.value) }
        : now;
    const undo = () =>
      team.update((now) => {
        const next = { ...now, members: now.members.map(putBack) };
        return dequal(next, team.value) ? team.value : next;
      });
    toast("Removed the handoff.", { action: { label: "Undo", onClick: undo } });
  }

  return (
    <>
      <div data-field={handoff.name} className="flex flex-col gap-3">
        <HandoffFields {...props} />
        <FieldNotes name={handoff.name} />
      </div>
      <FieldGroup
        name={handoffs.name}
        label="All of its handoffs"
        hint="In the order in which they are tried."
      >
        <ol className="divide-y rounded-lg border">
          {itemsOf(handoffs).map(({ name, value }) => (
            <li key={name}>
              <button
                type="button"
                aria-current={name === handoff.name}
                onClick={() => onSelect(name)}
                className="-outline-offset-2 flex w-full items-baseline justify-between gap-3 px-3 py-1.5 text-left text-xs hover:bg-canvas aria-[current=true]:bg-accent/8"
              >
                <span className="wrap-anywhere">{conditionInWords(value.condition)}</span>
                <span className="shrink-0 text-muted">→ {titleOf(team.value, value.target)}</span>
              </button>
            </li>
          ))}
        </ol>
      </FieldGroup>
      <Button size="small" tone="quiet" className="self-start" onClick={remove}>
        <Trash2 className="size-3.5" /> Remove handoff
      </Button>
    </>
  );
}
