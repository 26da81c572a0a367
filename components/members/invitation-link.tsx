import { Copy } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { toast } from "sonner";
import { Field } from "../fields/field";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";

const THIS_MACHINE = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export function InvitationLink({ link }: { link: string }): ReactNode {
  const { href, hostname } = new URL(link, window.location.origin);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.select(), []);

  async function copy(): Promise<void> {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(href);
      toast.success("Copied.");
    } catch {
      // Over plain http, browsers offer no clipboard.
      toast("The link is selected. Copy it with the keyboard.");
    }
  }

  return (
    <>
      <Field name="link" label="Invitation link" hint="Shown only now">
        {(control) => (
          <div className="flex gap-2">
            <input
              {...control}
              ref={input}
              readOnly
              value={href}
              className="control font-mono text-xs"
            />
            <Button tone="primary" onClick={copy}>
              <Copy /> Copy
            </Button>
          </div>
        )}
      </Field>
      {THIS_MACHINE.test(hostname) && (
        <Callout tone="warn">
          This address works on this machine only. Start Muster with <code>--url</code> and the
          address at which others reach it.
        </Callout>
      )}
    </>
  );
}
