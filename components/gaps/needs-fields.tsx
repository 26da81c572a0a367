import type { ReactNode } from "react";
import type { ComputedOutput } from "@/lib/catalog/binding";
import type { Capability } from "@/lib/catalog/capability";
import { canCompute, isUsable, matchingTool } from "@/lib/catalog/gaps/matching-tool";
import type { Wiring } from "@/lib/catalog/gaps/tool-needs";
import { computingIds, rewired } from "@/lib/catalog/gaps/wiring";
import { Chips } from "../fields/chips-field";
import { FieldGroup } from "../fields/field";
import { RowsField } from "../fields/rows-field";
import { TextInput } from "../fields/text-field";
import { Button } from "../ui/button";
import { type Option, Select } from "../ui/select";

interface Props {
  wiring: Wiring;
  catalog: readonly Capability[];
  /** What the two fields are called in findings, where that is not their own name. */
  names?: { computedOutputs: string; bindings: string };
  onChange: (wiring: Wiring) => void;
}

const KIND_NAMES = { formula: "formula", mcp: "MCP", skill: "skill", host: "script", data: "data" };

/** The numbers that a tool must compute, and what else it needs from the catalog. */
export function NeedsFields({ wiring, catalog, names, onChange }: Props): ReactNode {
  const computing = computingIds(wiring);
  const others = wiring.bindings.filter(({ id }) => !computing.includes(id));
  const suggestions = catalog.filter(({ kind }) => kind !== "host").map(({ id }) => id);
  const chips = (required: boolean) => ({
    suggestions,
    value: others.filter((binding) => binding.required === required).map(({ id }) => id),
    onChange(ids: string[]): void {
      const kept = others.filter((one) => one.required !== required && !ids.includes(one.id));
      const bindings = [...kept, ...ids.map((id) => ({ id, required }))];
      onChange(rewired(wiring, { bindings }));
    },
  });
  return (
    <>
      <RowsField<ComputedOutput>
        name={names?.computedOutputs ?? "computedOutputs"}
        label="Computed numbers"
        hint="A model never does the arithmetic. Tests find each number by its name."
        noun="number"
        blank={() => ({ label: "", tool: null })}
        value={wiring.computedOutputs}
        onChange={(computedOutputs) => onChange(rewired(wiring, { computedOutputs }))}
      >
        {(row, change, label) => {
          const match = row.tool === null && matchingTool(row.label, catalog);
          return (
            <div className="grid @md:grid-cols-2 gap-2">
              <TextInput
                aria-label={`Name of ${label}`}
                placeholder="enterprise value"
                value={row.label}
                onChange={(text) => change({ ...row, label: text })}
              />
              <Select
                aria-label={`What computes ${label}`}
                options={toolOptions(catalog, row.tool)}
                value={row.tool ?? ""}
                onChange={(tool) => change({ ...row, tool: tool || null })}
              />
              {match && (
                <Button
                  size="small"
                  className="justify-self-start"
                  onClick={() => change({ ...row, tool: match.id })}
                >
                  Use {match.title}
                </Button>
              )}
            </div>
          );
        }}
      </RowsField>
      <FieldGroup
        name={names?.bindings ?? "bindings"}
        label="From the catalog"
        hint="Only what is required binds. The test must call each required tool."
      >
        <div className="grid grid-cols-[auto_1fr] items-baseline gap-x-3 gap-y-1.5">
          <span className="text-muted text-xs">Required</span>
          <Chips aria-label="Required capabilities" placeholder="data:tushare" {...chips(true)} />
          <span className="text-muted text-xs">Suggested</span>
          <Chips aria-label="Suggested capabilities" placeholder="skill:pdf" {...chips(false)} />
        </div>
      </FieldGroup>
    </>
  );
}

function toolOptions(catalog: readonly Capability[], chosen: string | null): Option<string>[] {
  const tools = catalog
    .filter((one) => canCompute(one) && isUsable(one))
    .map(({ id, title, kind }) => ({ value: id, label: `${title} (${KIND_NAMES[kind]})` }));
  const isListed = chosen === null || tools.some(({ value }) => value === chosen);
  return [
    { value: "", label: "No tool yet" },
    ...(isListed ? [] : [{ value: chosen, label: chosen }]),
    ...tools,
  ];
}
