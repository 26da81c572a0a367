import { type ReactNode, useRef } from "react";
import type { ToolPolicy } from "@/lib/agent/tool-policy";
import { COMMON_TOOLS } from "@/lib/agent/tools";
import { CLAUDE_TOOL_NAMES } from "@/lib/hosts/claude-tools";
import { Segmented } from "../ui/segmented";
import { Chips } from "./chips-field";
import { FieldGroup } from "./field";
import { ToggleChip } from "./toggle-chip";

const MODES = [
  { value: "only", label: "Only these" },
  { value: "inherit", label: "Everything the host has" },
] as const;

const isCommon = (tool: string) => COMMON_TOOLS.some(({ name }) => name === tool);
const RARER_TOOLS = CLAUDE_TOOL_NAMES.filter((tool) => !isCommon(tool));

interface Props {
  name?: string;
  value: ToolPolicy;
  onChange: (policy: ToolPolicy) => void;
}

export function ToolsField({ name: fieldName = "tools", value, onChange }: Props): ReactNode {
  const { allow, deny } = value;
  const lastList = useRef(["Read", "Grep", "Glob"]);
  const setAllow = (next: string[] | null) => onChange({ allow: next, deny });

  function setMode(mode: "only" | "inherit"): void {
    if (allow) lastList.current = allow;
    setAllow(mode === "only" ? lastList.current : null);
  }

  return (
    <FieldGroup name={fieldName} label="Tools" hint="Grant the fewest that do the job.">
      <Segmented
        label="Tool access"
        options={MODES}
        value={allow ? "only" : "inherit"}
        onChange={setMode}
      />
      {allow && (
        <div className="flex flex-wrap gap-1.5">
          {COMMON_TOOLS.map(({ name, does }) => (
            <ToggleChip
              key={name}
              title={does}
              checked={allow.includes(name)}
              onChange={(on) => setAllow(on ? [...allow, name] : allow.filter((t) => t !== name))}
            >
              {name}
            </ToggleChip>
          ))}
        </div>
      )}
      {allow?.length === 0 && <p className="text-muted text-xs">It gets no tools at all.</p>}
      <div className="grid grid-cols-[auto_1fr] items-baseline gap-x-3 gap-y-1.5">
        {allow && (
          <>
            <span className="text-muted text-xs">Also</span>
            <Chips
              aria-label="Other tools"
              placeholder="mcp__github__get_issue"
              suggestions={RARER_TOOLS}
              value={allow.filter((tool) => !isCommon(tool))}
              onChange={(others) => {
                const kept = allow.filter((tool) => isCommon(tool) || others.includes(tool));
                setAllow([...new Set([...kept, ...others])]);
              }}
            />
          </>
        )}
        <span className="text-muted text-xs">Never</span>
        <Chips
          aria-label="Denied tools"
          placeholder="None denied"
          suggestions={CLAUDE_TOOL_NAMES}
          value={deny}
          onChange={(denied) => onChange({ allow, deny: denied })}
        />
      </div>
    </FieldGroup>
  );
}
