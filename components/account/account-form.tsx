import type { ComponentProps, ReactNode } from "react";
import { LONGEST_PASSWORD, SHORTEST_PASSWORD } from "@/lib/people/password-length";
import { Field, type FieldProps } from "../fields/field";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";

interface Props {
  submit: string;
  isBusy: boolean;
  error: Error | null;
  /** Gets a function that gives the text of the field with that name. */
  onSubmit: (text: (name: string) => string) => void;
  children: ReactNode;
}

/** Reads its fields only when it is sent, since a password manager fills them behind React's back. */
export function AccountForm({ submit, isBusy, error, onSubmit, children }: Props): ReactNode {
  return (
    <form
      // Sent before the page's scripts have loaded, it must not put a password in the address.
      method="post"
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        onSubmit((name) => String(data.get(name) ?? ""));
      }}
    >
      {children}
      {error && <Callout tone="bad">{error.message}</Callout>}
      <Button type="submit" tone="primary" busy={isBusy} className="self-start">
        {submit}
      </Button>
    </form>
  );
}

export function Entry({ label, hint, ...input }: FieldProps & ComponentProps<"input">): ReactNode {
  return (
    <Field name={input.name} label={label} hint={hint}>
      {(control) => (
        <input required spellCheck={false} className="control" {...control} {...input} />
      )}
    </Field>
  );
}

export function EmailEntry({ hint }: { hint?: string }): ReactNode {
  return (
    <Entry name="email" label="Email address" hint={hint} type="email" autoComplete="username" />
  );
}

export function NewPasswordEntry({ label }: { label: string }): ReactNode {
  return (
    <Entry
      name="password"
      label={label}
      hint={`At least ${SHORTEST_PASSWORD} characters`}
      type="password"
      autoComplete="new-password"
      minLength={SHORTEST_PASSWORD}
      maxLength={LONGEST_PASSWORD}
    />
  );
}

export function NewAccountEntries({ name }: { name?: string }): ReactNode {
  return (
    <>
      <Entry name="name" label="Your name" autoComplete="name" dir="auto" defaultValue={name} />
      <EmailEntry hint="To sign in with. No mail is sent" />
      <NewPasswordEntry label="Password" />
    </>
  );
}
