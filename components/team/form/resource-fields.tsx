import type { ReactNode } from "react";
import { dataStoreSchema, grantSchema, sharedContextSchema, type Team } from "@/lib/team/team";
import { CONTEXT_STORE_TYPES, PERMISSIONS, ROLE_TYPES, STORE_TYPES } from "@/lib/team/vocabulary";
import { ChipsField } from "../../fields/chips-field";
import { FieldGroup } from "../../fields/field";
import { TextField } from "../../fields/text-field";
import { ToggleChip } from "../../fields/toggle-chip";
import { CardsField } from "./cards-field";
import { type Part, present } from "./part";
import { ChoiceField, Columns, NumberField } from "./part-fields";

interface Props {
  team: Part<Team>;
}

function grantees({ members }: Team): string[] {
  return [...members.map(({ id }) => id), ...ROLE_TYPES];
}

export function ResourceFields({ team }: Props): ReactNode {
  const resources = team.at("resources");
  return (
    <>
      <Columns>
        <TextField
          {...resources.at("knowledgeBase").field}
          label="Knowledge base"
          placeholder="A path"
        />
        <TextField {...resources.at("templates").field} label="Templates" placeholder="A path" />
        <TextField
          {...resources.at("credentials").field}
          label="Credentials"
          placeholder="A path"
        />
      </Columns>
      <CardsField
        part={resources.at("dataStores")}
        label="Data stores"
        noun="data store"
        blank={() => dataStoreSchema.parse({})}
      >
        {(store) => (
          <>
            <Columns>
              <TextField {...store.at("name").field} label="Name" />
              <ChoiceField part={store.at("type")} label="Type" options={STORE_TYPES} />
            </Columns>
            <TextField
              {...store.at("connection").field}
              label="Connection"
              hint="Name an environment variable, never a key."
            />
            <ChipsField
              {...store.at("access").field}
              label="Who may use it"
              placeholder="Everyone"
              suggestions={grantees(team.value)}
            />
          </>
        )}
      </CardsField>
    </>
  );
}

export function SharedContextFields({ team }: Props): ReactNode {
  const context = present(team.at("sharedContext"));
  return (
    <>
      <label data-field="sharedContext" className="flex min-h-6 items-center gap-2">
        <input
          type="checkbox"
          checked={context !== null}
          onChange={() =>
            team.at("sharedContext").set(context ? null : sharedContextSchema.parse({}))
          }
        />
        Members share a context
      </label>
      {context && (
        <>
          <Columns>
            <ChoiceField
              part={context.at("storeType")}
              label="Kept in"
              options={CONTEXT_STORE_TYPES}
            />
            <TextField {...context.at("path").field} label="Path" />
            <NumberField required part={context.at("ttlSeconds")} label="Lifetime, seconds" />
          </Columns>
          <CardsField
            part={context.at("access")}
            label="Access"
            hint="With no grant at all, everyone may do anything."
            noun="grant"
            blank={() => grantSchema.parse({ permissions: ["read"] })}
          >
            {(grant) => (
              <>
                <ChoiceField
                  part={grant.at("member")}
                  label="Member or role type"
                  none="Choose one"
                  options={grantees(team.value)}
                />
                <PermissionsField part={grant.at("permissions")} />
              </>
            )}
          </CardsField>
        </>
      )}
    </>
  );
}

function PermissionsField({ part }: { part: Part<(typeof PERMISSIONS)[number][]> }): ReactNode {
  return (
    <FieldGroup name={part.name} label="May">
      <div className="flex gap-1.5">
        {PERMISSIONS.map((permission) => (
          <ToggleChip
            key={permission}
            checked={part.value.includes(permission)}
            onChange={(on) =>
              part.set(PERMISSIONS.filter((p) => (p === permission ? on : part.value.includes(p))))
            }
          >
            {permission}
          </ToggleChip>
        ))}
      </div>
    </FieldGroup>
  );
}
