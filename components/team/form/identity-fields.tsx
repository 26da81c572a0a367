import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { appointCoordinator, removeMember, renameMember } from "@/lib/team/edit-members";
import { restoreMember } from "@/lib/team/restore-member";
import { ROLE_MEANINGS, ROLE_TYPES, type RoleType } from "@/lib/team/vocabulary";
import { FieldNotes } from "../../fields/field";
import { TextAreaField, TextField } from "../../fields/text-field";
import { ToolsField } from "../../fields/tools-field";
import { Button } from "../../ui/button";
import { toast } from "../../ui/toast";
import { ChoiceField, Columns } from "./part-fields";
import { NewerVersionNotice, PinNotice } from "./pin-notice";
import type { MemberProps } from "./routing-fields";

const indexOf = ({ member }: MemberProps) => Number(member.path.at(-1));

export function IdentityFields(props: MemberProps): ReactNode {
  const { team, member } = props;
  const { id, library, roleType } = member.value;
  const setRoleType = (chosen: RoleType) =>
    chosen === "coordinator"
      ? team.update((before) => appointCoordinator(before, id))
      : member.at("roleType").set(chosen);
  return (
    <>
      <FieldNotes name={member.name} />
      {library && <NewerVersionNotice member={member} pin={library} />}
      {library && <PinNotice member={member} pin={library} />}
      <Columns>
        <TextField {...member.at("role").field} label="Title" placeholder="Refund assessor" />
        <IdField key={member.name} {...props} />
      </Columns>
      <ChoiceField
        part={{ ...member.at("roleType").field, set: setRoleType }}
        label="Role type"
        hint={ROLE_MEANINGS[roleType]}
        options={ROLE_TYPES}
      />
      <fieldset disabled={library !== null} className="flex min-w-0 flex-col gap-5">
        <TextAreaField
          {...member.at("description").field}
          label="Description"
          hint="What it answers for."
        />
        <ToolsField {...member.at("tools").field} />
      </fieldset>
    </>
  );
}

export function PromptField({ member }: Pick<MemberProps, "member">): ReactNode {
  return (
    <TextAreaField
      {...member.at("prompt").field}
      label="Prompt"
      hint="Exports add its handoffs, so they need no repeating here."
      readOnly={member.value.library !== null}
      rows={18}
      className="font-mono text-xs/5"
    />
  );
}

/** Renames on leaving the box: on the way to a new id, the text may pass through another member's. */
function IdField(props: MemberProps): ReactNode {
  const { team, member } = props;
  const [typed, setTyped] = useState<string | null>(null);
  function rename(): void {
    const id = typed?.trim();
    setTyped(null);
    if (!id || id === member.value.id) return;
    if (team.value.members.some((other) => other.id === id)) {
      toast.error(`Another member has the id ${id}. Choose a different one.`);
    } else {
      team.update((before) => renameMember(before, indexOf(props), id));
    }
  }
  return (
    <div className="contents" onBlurCapture={rename}>
      <TextField
        name={member.at("id").name}
        label="Id"
        value={typed ?? member.value.id}
        onChange={setTyped}
        onKeyDown={({ key }) => key === "Enter" && rename()}
        className="font-mono text-xs/5"
      />
    </div>
  );
}

export function RemoveMemberButton({
  onRemoved,
  ...props
}: MemberProps & { onRemoved?: () => void }): ReactNode {
  const { team, member } = props;
  function remove(): void {
    const before = team.value;
    const index = indexOf(props);
    team.set(removeMember(before, index));
    onRemoved?.();
    toast(`Removed ${member.value.role || member.value.id}, with the handoffs to it.`, {
      action: {
        label: "Undo",
        onClick: () => team.update((now) => restoreMember(now, before, index)),
      },
    });
  }
  return (
    <Button size="small" tone="quiet" className="self-start" onClick={remove}>
      <Trash2 className="size-3.5" /> Remove member
    </Button>
  );
}
