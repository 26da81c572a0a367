import type { ReactNode } from "react";
import { GROUPINGS, type Grouping } from "@/lib/ship/marketplace/grouping";
import type { Settings } from "@/lib/ship/marketplace/marketplace";
import type { Target } from "@/lib/ship/target";
import { Field } from "../fields/field";
import { TextField } from "../fields/text-field";
import { changeAddress } from "../ui/address";
import { Select } from "../ui/select";
import { useUrlText } from "../ui/use-url-choice";

const GROUP_LABELS: Record<Grouping, string> = {
  agent: "One plugin each",
  division: "One plugin a division",
  all: "All in one plugin",
};

export interface Asked {
  target: Target | undefined;
  name: string;
  owner: string;
  group: Grouping | undefined;
}

/** What the URL says. An empty setting is left to the folder, or to the default. */
export function useAsked(targets: readonly Target[]): Asked {
  const [[target], [name], [owner], [group]] = [
    useUrlText("target"),
    useUrlText("name"),
    useUrlText("owner"),
    useUrlText("group"),
  ];
  return {
    target: targets.find((one) => one.name === target),
    name,
    owner,
    group: GROUPINGS.find((one) => one === group),
  };
}

function ask(key: keyof Asked, value: string): void {
  changeAddress({ [key]: value || null }, { replace: true });
}

interface Props {
  targets: readonly Target[];
  asked: Asked;
  /** Those that the plan was made with. */
  settings: Settings | undefined;
}

export function SettingsFields({ targets, asked, settings }: Props): ReactNode {
  return (
    <>
      <Field name="target" label="Deliver as">
        {(control) => (
          <Select
            {...control}
            options={[
              { value: "", label: "A zip" },
              ...targets.map(({ name }) => ({ value: name, label: `Files in ${name}` })),
            ]}
            value={asked.target?.name ?? ""}
            onChange={(name) => ask("target", name)}
          />
        )}
      </Field>
      <div className="grid grid-cols-2 gap-3">
        <TextField
          name="name"
          label="Name"
          placeholder={settings?.name}
          value={asked.name}
          onChange={(name) => ask("name", name)}
        />
        <TextField
          name="owner"
          label="Owner"
          placeholder={settings?.owner}
          value={asked.owner}
          onChange={(owner) => ask("owner", owner)}
        />
      </div>
      <Field name="group" label="Agents" hint="A team is always one plugin">
        {(control) => (
          <Select
            {...control}
            options={GROUPINGS.map((value) => ({ value, label: GROUP_LABELS[value] }))}
            value={asked.group ?? settings?.group ?? "agent"}
            onChange={(group) => ask("group", group)}
          />
        )}
      </Field>
    </>
  );
}
