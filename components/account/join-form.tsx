"use client";

import { type ReactNode, useState } from "react";
import { ROLE_LABELS, ROLE_MEANINGS, type Role } from "@/lib/people/roles";
import { Badge } from "../ui/badge";
import { ButtonLink } from "../ui/button";
import { AccountForm, NewAccountEntries } from "./account-form";
import { acceptInvitationAction } from "./actions";
import { Doorway } from "./doorway";
import { usePassage } from "./use-passage";

interface Props {
  token: string;
  invitation: { name: string; role: Role } | null;
}

export function JoinForm({ token, invitation }: Props): ReactNode {
  // As it first was: joining uses it up and renders this page again, before the page is left.
  const [offer] = useState(invitation);
  const { go, ...state } = usePassage(acceptInvitationAction, "/");
  if (!offer) {
    return (
      <Doorway
        title="This invitation no longer works"
        lead="It may have been used, revoked or left too long. Ask an owner for a new one."
      >
        <ButtonLink href="/sign-in" className="self-start">
          Sign in
        </ButtonLink>
      </Doorway>
    );
  }
  return (
    <Doorway
      title="Join this studio"
      lead={
        <>
          <Badge tint="accent">{ROLE_LABELS[offer.role]}</Badge> {ROLE_MEANINGS[offer.role]}
        </>
      }
    >
      <AccountForm
        submit="Join"
        {...state}
        onSubmit={(text) =>
          go({ token, name: text("name"), email: text("email"), password: text("password") })
        }
      >
        <NewAccountEntries name={offer.name} />
      </AccountForm>
    </Doorway>
  );
}
