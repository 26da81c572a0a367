import { useQuery } from "@tanstack/react-query";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { designPath } from "@/lib/design/design-kind";
import type { Member, Pin } from "@/lib/team/member";
import { memberFrom } from "@/lib/team/member-agent";
import { differsFromPinned, type PinnedAgent } from "@/lib/team/pinned";
import { useIsGuest } from "../../account/me";
import { describeTools } from "../../preview/describe-tools";
import { Button } from "../../ui/button";
import { Callout } from "../../ui/callout";
import { Dialog, DialogButtons } from "../../ui/dialog";
import { Link } from "../../ui/link";
import { libraryAgentQuery } from "../queries";
import type { Part } from "./part";

const TextDiff = dynamic(() => import("../../diff/text-diff").then((m) => m.TextDiff));

interface Props {
  member: Part<Member>;
  pin: Pin;
}

/** Says where a library member comes from, and offers the way to make it the team's own. */
export function PinNotice({ member, pin }: Props): ReactNode {
  const isGuest = useIsGuest();
  const { data, error } = useQuery({ ...libraryAgentQuery(pin), enabled: !isGuest });
  const isEdited = data && differsFromPinned(member.value, data.pinned.agent);
  return (
    <Callout
      tone={error || isEdited ? "warn" : "note"}
      action={
        <div className="flex gap-1.5">
          {isEdited && (
            <Button size="small" onClick={() => takeVersion(member, data.pinned)}>
              Restore version {pin.version}
            </Button>
          )}
          <Button size="small" onClick={() => member.at("library").set(null)}>
            Make it the team's own
          </Button>
        </div>
      }
    >
      Pinned to{" "}
      {isGuest ? (
        "an agent of the library"
      ) : (
        <Link
          href={designPath({ kind: "agent", slug: pin.slug }, `/versions/${pin.version}`)}
          className="link"
        >
          version {pin.version} of {pin.slug}
        </Link>
      )}
      {error && ", which this studio does not have. The team's copy still works."}
      {isEdited && ", but the team's copy has been edited."}
      {!error && !isEdited && ", which gives it its prompt, tools and model."}
    </Callout>
  );
}

/** Shown once a newer version of a library member is live. */
export function NewerVersionNotice({ member, pin }: Props): ReactNode {
  const { pinned, newer } =
    useQuery({ ...libraryAgentQuery(pin), enabled: !useIsGuest() }).data ?? {};
  const [isComparing, setComparing] = useState(false);
  if (!pinned || !newer) return null;
  return (
    <Callout
      tone="warn"
      action={
        <Button size="small" onClick={() => setComparing(true)}>
          See what changed
        </Button>
      }
    >
      Version {newer.version} of {newer.slug} is live, and this team has version {pin.version}.
      {isComparing && (
        <Dialog
          wide
          title={`Update ${member.value.id}?`}
          description="Its handoffs, escalations and criteria in this team stay as they are."
          onClose={() => setComparing(false)}
        >
          <TextDiff
            title={newer.slug}
            before={textOf(pinned)}
            after={textOf(newer)}
            labels={[`Version ${pin.version}`, `Version ${newer.version}`]}
          />
          <DialogButtons>
            <Button tone="primary" onClick={() => takeVersion(member, newer)}>
              Update to version {newer.version}
            </Button>
          </DialogButtons>
        </Dialog>
      )}
    </Callout>
  );
}

function takeVersion(member: Part<Member>, { agent, ...pin }: PinnedAgent): void {
  member.update((before) => memberFrom(agent, pin, before));
}

/** All that a member takes from the agent. */
function textOf({ agent }: PinnedAgent): string {
  const facts = [
    `Description: ${agent.description}`,
    `Tools: ${describeTools(agent.tools.allow, agent.tools.deny)}`,
    agent.model && `Model: ${agent.model}`,
    agent.color && `Colour: ${agent.color}`,
    agent.skills.length > 0 && `Skills: ${agent.skills.join(", ")}`,
    ...Object.entries(agent.hosts).map(([host, keys]) => `${host}: ${JSON.stringify(keys)}`),
  ];
  return [facts.filter(Boolean).join("\n"), agent.prompt, agent.soul].filter(Boolean).join("\n\n");
}
