import { useMutation, useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { LIMITS } from "@/lib/limits";
import { addMember } from "@/lib/team/edit-members";
import type { Member, Pin } from "@/lib/team/member";
import { memberFrom } from "@/lib/team/member-agent";
import type { Team } from "@/lib/team/team";
import { ROLE_MEANINGS, ROLE_TYPES, type RoleType } from "@/lib/team/vocabulary";
import { useIsGuest } from "../../account/me";
import { TextAreaField, TextField } from "../../fields/text-field";
import { Button } from "../../ui/button";
import { Callout } from "../../ui/callout";
import { Dialog, DialogButtons } from "../../ui/dialog";
import { Segmented } from "../../ui/segmented";
import { useDebounced } from "../../ui/use-debounced";
import { unwrap } from "../../use-action";
import { libraryAgentAction } from "../actions";
import { liveAgentsQuery } from "../queries";
import type { Part } from "./part";
import { ChoiceField } from "./part-fields";

const ORIGINS = [
  { value: "new", label: "A new member" },
  { value: "library", label: "From the library" },
] as const;

const WORKER_TYPES = ROLE_TYPES.filter((type) => type !== "coordinator");

interface Props {
  team: Part<Team>;
  /** With the new member's field name. */
  onAdded?: (name: string) => void;
}

export function AddMemberButton({ team, onAdded }: Props): ReactNode {
  const [origin, setOrigin] = useState<"new" | "library" | null>(null);
  const { members } = team.value;
  const isGuest = useIsGuest();

  function add(member: Member): void {
    team.update((before) => addMember(before, member));
    setOrigin(null);
    onAdded?.(`members.${members.length}`);
  }

  return (
    <>
      <Button
        size="small"
        className="self-start"
        disabled={members.length >= LIMITS.members}
        onClick={() => setOrigin("new")}
      >
        <Plus className="size-3.5" /> Add member
      </Button>
      {origin && (
        <Dialog
          title="Add a member"
          description="Then give another member a handoff to it."
          onClose={() => setOrigin(null)}
        >
          {!isGuest && (
            <Segmented label="Origin" options={ORIGINS} value={origin} onChange={setOrigin} />
          )}
          {origin === "new" ? (
            <NewMember team={team.value} onMade={add} />
          ) : (
            <LibraryAgents onMade={add} />
          )}
        </Dialog>
      )}
    </>
  );
}

function NewMember({ team, onMade }: { team: Team; onMade: (member: Member) => void }): ReactNode {
  const [role, setRole] = useState("");
  const [description, setDescription] = useState("");
  const [roleType, setRoleType] = useState<RoleType>("specialist");
  const compose = useMutation({
    async mutationFn() {
      if (role.trim() === "") throw new Error("A member needs a title.");
      const { composeMember } = await import("@/lib/team/design/compose-member");
      return composeMember(team, { role: role.trim(), description: description.trim(), roleType });
    },
    onSuccess: onMade,
  });
  return (
    <form action={() => compose.mutate()} className="flex flex-col gap-4">
      <TextField
        name="role"
        label="Title"
        required
        placeholder="Fraud checker"
        value={role}
        onChange={setRole}
      />
      <TextAreaField
        name="does"
        label="What it does"
        required
        placeholder="Checks each request for signs of fraud"
        value={description}
        onChange={setDescription}
      />
      <ChoiceField
        part={{ name: "roleType", value: roleType, set: setRoleType }}
        label="Role type"
        hint={ROLE_MEANINGS[roleType]}
        options={WORKER_TYPES}
      />
      {compose.error && <Callout tone="bad">{compose.error.message}</Callout>}
      <DialogButtons>
        <Button type="submit" tone="primary" busy={compose.isPending}>
          Add
        </Button>
      </DialogButtons>
    </form>
  );
}

function LibraryAgents({ onMade }: { onMade: (member: Member) => void }): ReactNode {
  const [search, setSearch] = useState("");
  const { data, error } = useQuery(liveAgentsQuery(useDebounced(search, 150)));
  const pick = useMutation({
    mutationFn: (pin: Pin) => unwrap(libraryAgentAction(pin)),
    onSuccess: ({ pinned }, pin) => onMade(memberFrom(pinned.agent, pin)),
  });
  const failure = error ?? pick.error;
  return (
    <>
      <TextField
        name="search"
        label="Search live agents"
        type="search"
        value={search}
        onChange={setSearch}
      />
      {failure && <Callout tone="bad">{failure.message}</Callout>}
      {data?.total === 0 && (
        <p className="text-muted">
          {search
            ? "No live agent matches."
            : "No agent is live yet. Publish one, and it can join any team."}
        </p>
      )}
      <ul aria-label="Live agents" className="divide-y rounded-lg border empty:hidden">
        {data?.designs.map(({ slug, description, live }) => (
          <li key={slug}>
            <button
              type="button"
              disabled={pick.isPending}
              onClick={() => live && pick.mutate({ slug, version: live })}
              className="-outline-offset-2 block w-full px-3 py-2 text-left hover:bg-canvas"
            >
              <span className="font-medium">{slug}</span>{" "}
              <span className="text-muted text-xs">version {live}</span>
              <span className="block truncate text-muted text-xs">{description}</span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
