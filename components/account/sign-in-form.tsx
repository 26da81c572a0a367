"use client";

import type { ReactNode } from "react";
import { AccountForm, EmailEntry, Entry } from "./account-form";
import { signInAction } from "./actions";
import { Doorway } from "./doorway";
import { usePassage } from "./use-passage";

export function SignInForm({ next }: { next: string }): ReactNode {
  const { go, ...state } = usePassage(signInAction, next);
  return (
    <Doorway title="Sign in to Muster" lead="New here? Ask an owner for an invitation.">
      <AccountForm
        submit="Sign in"
        {...state}
        onSubmit={(text) => go({ email: text("email"), password: text("password") })}
      >
        <EmailEntry />
        <Entry name="password" label="Password" type="password" autoComplete="current-password" />
      </AccountForm>
      <p className="border-t pt-4 text-muted text-xs">
        Lost your password? Whoever runs this studio can give you a new one with{" "}
        <code className="whitespace-nowrap">muster reset-password</code>.
      </p>
    </Doorway>
  );
}
