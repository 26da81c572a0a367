import { type ReactNode, useState } from "react";
import { ROLE_MEANINGS, type Role } from "@/lib/people/roles";
import { plural } from "@/lib/text/plural";
import { Field } from "../fields/field";
import { TextField } from "../fields/text-field";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog, DialogButtons } from "../ui/dialog";
import { Select } from "../ui/select";
import { useAction } from "../use-action";
import { inviteMemberAction } from "./actions";
import { InvitationLink } from "./invitation-link";
import { RoleSelect } from "./role-select";

const LIFETIMES = [1, 7, 30].map((days) => ({ value: String(days), label: plural(days, "day") }));

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [name, setName] = useState("");
  const [role, setRole] = useState<Role>("editor");
  const [days, setDays] = useState("7");
  const invite = useAction(inviteMemberAction, { inlineError: true });
  return (
    <Dialog
      title="Invite a member"
      description="You get a link to send them yourself. It lets one person join."
      onClose={onClose}
    >
      {invite.data ? (
        <InvitationLink link={invite.data.link} />
      ) : (
        <form
          className="flex flex-col gap-4"
          onSubmit={(event) => {
            event.preventDefault();
            invite.mutate({ name, role, days: Number(days) });
          }}
        >
          <TextField
            name="name"
            label="Name"
            hint="They can change it"
            required
            value={name}
            onChange={setName}
          />
          <Field name="role" label="Role" hint={ROLE_MEANINGS[role]}>
            {(control) => <RoleSelect {...control} value={role} onChange={setRole} />}
          </Field>
          <Field name="days" label="Expires after">
            {(control) => (
              <Select {...control} value={days} options={LIFETIMES} onChange={setDays} />
            )}
          </Field>
          {invite.error && <Callout tone="bad">{invite.error.message}</Callout>}
          <DialogButtons>
            <Button type="submit" tone="primary" busy={invite.isPending}>
              Create link
            </Button>
          </DialogButtons>
        </form>
      )}
    </Dialog>
  );
}
