import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { listNames } from "@/lib/review/tally";
import { FieldGroup } from "../fields/field";
import { TextInput } from "../fields/text-field";
import { ToggleChip } from "../fields/toggle-chip";
import { Callout } from "../ui/callout";
import { Link } from "../ui/link";
import { candidatesQuery } from "./queries";

const SHOWN_WITHOUT_FILTER = 12;

interface Props {
  slug: string;
  chosen: readonly string[];
  onChange: (chosen: string[]) => void;
}

export function ReviewerPicker({ slug, chosen, onChange }: Props): ReactNode {
  const { data: people, error } = useQuery(candidatesQuery(slug));
  const [filter, setFilter] = useState("");
  if (error) return <Callout tone="bad">{error.message}</Callout>;
  if (!people) return <p className="h-13 text-muted">Finding who can review it…</p>;

  const authors = people.filter(({ isAuthor }) => isAuthor).map(({ name }) => name);
  const candidates = people.filter(({ isAuthor }) => !isAuthor);
  const shown = candidates.filter(
    ({ id, name }) =>
      chosen.includes(id) || name.toLowerCase().includes(filter.trim().toLowerCase()),
  );
  return (
    <FieldGroup name="reviewers" label="Reviewers">
      {candidates.length > SHOWN_WITHOUT_FILTER && (
        <TextInput
          aria-label="Find a person"
          placeholder="Find a person"
          value={filter}
          onChange={setFilter}
        />
      )}
      <div className="flex flex-wrap gap-1.5">
        {shown.map(({ id, name }) => (
          <ToggleChip
            key={id}
            checked={chosen.includes(id)}
            onChange={(on) =>
              onChange(on ? [...chosen, id] : chosen.filter((other) => other !== id))
            }
          >
            <bdi className="max-w-56 truncate">{name}</bdi>
          </ToggleChip>
        ))}
      </div>
      {candidates.length === 0 && (
        <Callout>
          There is nobody to ask. An owner can invite people under{" "}
          <Link href="/settings/members" className="link">
            Members
          </Link>
          .
        </Callout>
      )}
      {authors.length > 0 && (
        <p className="wrap-anywhere text-muted text-xs">
          {listNames(authors)} worked on this change, and so cannot review it.
        </p>
      )}
    </FieldGroup>
  );
}
