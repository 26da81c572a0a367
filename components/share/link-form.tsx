import { Link2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { LINK_ACCESSES, type LinkAccess } from "@/lib/people/roles";
import { useOpenDesign } from "../editor/draft-provider";
import { Field } from "../fields/field";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Select } from "../ui/select";
import { useAction } from "../use-action";
import { createLinkAction } from "./actions";
import { ACCESS_LABELS, ACCESS_MEANINGS } from "./link-words";

const EXPIRIES = [
  { value: "1", label: "In a day" },
  { value: "7", label: "In a week" },
  { value: "30", label: "In 30 days" },
  { value: "90", label: "In 90 days" },
  { value: "never", label: "Never" },
];

interface Props {
  version: number | null;
  onMade: (id: string) => void;
}

export function LinkForm({ version: offered, onMade }: Props): ReactNode {
  const { slug, latest, live } = useOpenDesign().design;
  const [edition, setEdition] = useState(String(offered ?? "draft"));
  const [wanted, setAccess] = useState<LinkAccess>("view");
  const [expiry, setExpiry] = useState("30");
  const create = useAction(createLinkAction, { inlineError: true, onDone: ({ id }) => onMade(id) });

  const version = edition === "draft" ? null : Number(edition);
  const accesses = LINK_ACCESSES.filter((access) => version === null || access !== "edit");
  const access = accesses.includes(wanted) ? wanted : "comment";
  const days = expiry === "never" ? null : Number(expiry);
  const versions = Array.from({ length: latest ?? 0 }, (_, index) => index + 1).reverse();
  const editions = [
    { value: "draft", label: "The draft, as it changes" },
    ...versions.map((number) => ({
      value: String(number),
      label: `Version ${number}${number === live ? " (live)" : ""}`,
    })),
  ];

  return (
    <form
      action={() => create.mutate({ slug, version, access, days })}
      className="flex flex-col gap-2"
    >
      <div className="grid grid-cols-2 items-end gap-3 sm:grid-cols-[3fr_2fr_2fr_auto]">
        <Field name="edition" label="Link to">
          {(control) => (
            <Select {...control} options={editions} value={edition} onChange={setEdition} />
          )}
        </Field>
        <Field name="access" label="Access">
          {(control) => (
            <Select
              {...control}
              options={accesses.map((value) => ({ value, label: ACCESS_LABELS[value] }))}
              value={access}
              onChange={setAccess}
            />
          )}
        </Field>
        <Field name="expiry" label="Expires">
          {(control) => (
            <Select {...control} options={EXPIRIES} value={expiry} onChange={setExpiry} />
          )}
        </Field>
        <Button type="submit" tone="primary" busy={create.isPending}>
          {!create.isPending && <Link2 />} Create link
        </Button>
      </div>
      <p className="text-muted text-xs">{ACCESS_MEANINGS[access]}</p>
      {create.error && <Callout tone="bad">{create.error.message}</Callout>}
    </form>
  );
}
