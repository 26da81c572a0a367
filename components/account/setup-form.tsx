"use client";

import { type ReactNode, useState } from "react";
import { ButtonLink } from "../ui/button";
import { AccountForm, Entry, NewAccountEntries } from "./account-form";
import { setUpAction } from "./actions";
import { Doorway } from "./doorway";
import { usePassage } from "./use-passage";

export function SetupForm({ isNeeded }: { isNeeded: boolean }): ReactNode {
  // As it first was: setting up renders this page again, in the moment before it is left.
  const [wasNeeded] = useState(isNeeded);
  const { go, ...state } = usePassage(setUpAction, "/");
  if (!wasNeeded) {
    return (
      <Doorway title="This studio has an owner" lead="There is nothing left to set up.">
        <ButtonLink href="/" className="self-start">
          Go to the studio
        </ButtonLink>
      </Doorway>
    );
  }
  return (
    <Doorway
      title="Set up this studio"
      lead="You become its owner, and keep all that was made here so far. Then you can invite others."
    >
      <AccountForm
        submit="Create the owner"
        {...state}
        onSubmit={(text) =>
          go({
            code: text("code"),
            name: text("name"),
            email: text("email"),
            password: text("password"),
          })
        }
      >
        <Entry
          name="code"
          label="Setup code"
          hint="From the terminal that runs Muster"
          autoComplete="off"
          className="control font-mono"
        />
        <NewAccountEntries />
      </AccountForm>
    </Doorway>
  );
}
