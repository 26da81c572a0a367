import type { ReactNode } from "react";
import { isOnThisMachine } from "@/lib/people/this-machine";
import { Field } from "../fields/field";
import { Callout } from "../ui/callout";
import { CopyField } from "../ui/copy-field";

export function InvitationLink({ link }: { link: string }): ReactNode {
  const url = new URL(link, window.location.origin);
  return (
    <>
      <Field name="link" label="Invitation link" hint="Shown only now">
        {(control) => <CopyField {...control} text={url.href} isSelected />}
      </Field>
      {isOnThisMachine(url) && (
        <Callout tone="warn">
          This address works on this machine only. Start Muster with <code>--url</code> and the
          address at which others reach it.
        </Callout>
      )}
    </>
  );
}
