"use client";

import { LogOut } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ROLE_LABELS, ROLE_MEANINGS } from "@/lib/people/roles";
import type { getAccount } from "@/lib/server/account/get-account";
import type { OutputOf } from "../door";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Panel } from "../ui/panel";
import { toast } from "../ui/toast";
import { useAction } from "../use-action";
import { AccountForm, Entry, NewPasswordEntry } from "./account-form";
import { changeNameAction, changePasswordAction, signOutAction } from "./actions";
import { usePassage } from "./use-passage";

export function AccountSettings({ name, email, role }: OutputOf<typeof getAccount>): ReactNode {
  const signOut = usePassage<void>(signOutAction, "/sign-in");
  return (
    <div className="flex max-w-xl flex-col gap-5">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div className="min-w-0">
          <p className="wrap-anywhere font-medium">Signed in as {email}</p>
          <p className="text-muted">
            <Badge>{ROLE_LABELS[role]}</Badge> {ROLE_MEANINGS[role]}
          </p>
        </div>
        <Button busy={signOut.isBusy} onClick={() => signOut.go()}>
          <LogOut /> Sign out
        </Button>
      </div>
      {signOut.error && <Callout tone="bad">{signOut.error.message}</Callout>}
      <NamePanel name={name} />
      <PasswordPanel email={email} />
    </div>
  );
}

function NamePanel({ name }: { name: string }): ReactNode {
  const change = useAction(changeNameAction, {
    inlineError: true,
    onDone: () => toast.success("Your name is changed."),
  });
  return (
    <Panel title="Profile">
      <div className="p-3.5">
        <AccountForm
          submit="Change name"
          isBusy={change.isPending}
          error={change.error}
          onSubmit={(text) => change.mutate({ name: text("name") })}
        >
          <Entry
            name="name"
            label="Your name"
            hint="Shown beside all that you do"
            autoComplete="name"
            dir="auto"
            defaultValue={name}
          />
        </AccountForm>
      </div>
    </Panel>
  );
}

function PasswordPanel({ email }: { email: string }): ReactNode {
  const [changes, setChanges] = useState(0);
  const change = useAction(changePasswordAction, {
    inlineError: true,
    onDone() {
      setChanges(changes + 1);
      toast.success("Your password is changed, and you are signed out everywhere else.");
    },
  });
  return (
    <Panel title="Password">
      <div key={changes} className="p-3.5">
        <AccountForm
          submit="Change password"
          isBusy={change.isPending}
          error={change.error}
          onSubmit={(text) =>
            change.mutate({ current: text("current"), password: text("password") })
          }
        >
          {/* Tells a password manager whose password this is. */}
          <input hidden readOnly autoComplete="username" value={email} />
          <Entry
            name="current"
            label="Current password"
            type="password"
            autoComplete="current-password"
          />
          <NewPasswordEntry label="New password" />
        </AccountForm>
      </div>
    </Panel>
  );
}
