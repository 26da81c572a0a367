import type { ReactNode } from "react";
import {
  type AnyFormatId,
  FORMAT_IDS,
  FORMAT_LABELS,
  isAgentFormat,
  TEAM_FORMAT_IDS,
} from "@/lib/formats/format-id";
import { hasHome } from "@/lib/ship/home-paths";
import { FieldGroup } from "../fields/field";
import { ToggleChip } from "../fields/toggle-chip";

const IN_A_PROJECT = [...new Set([...FORMAT_IDS, ...TEAM_FORMAT_IDS])];
const AT_HOME = IN_A_PROJECT.filter(hasHome);

interface Props {
  isHome: boolean;
  value: readonly AnyFormatId[];
  onChange: (hosts: AnyFormatId[]) => void;
}

export function HostsField({ isHome, value, onChange }: Props): ReactNode {
  const offered = [...new Set([...(isHome ? AT_HOME : IN_A_PROJECT), ...value])];
  const chip = (host: AnyFormatId): ReactNode => (
    <ToggleChip
      key={host}
      checked={value.includes(host)}
      onChange={(on) =>
        onChange(offered.filter((one) => (one === host ? on : value.includes(one))))
      }
    >
      {FORMAT_LABELS[host]}
    </ToggleChip>
  );
  const forTeams = offered.filter((host) => !isAgentFormat(host));
  return (
    <FieldGroup name="hosts" label="Hosts" hint="With none, each design keeps its own formats">
      <div className="flex flex-wrap gap-1.5">{offered.filter(isAgentFormat).map(chip)}</div>
      {forTeams.length > 0 && (
        <>
          <p className="mt-1 text-muted text-xs">For teams only</p>
          <div className="flex flex-wrap gap-1.5">{forTeams.map(chip)}</div>
        </>
      )}
    </FieldGroup>
  );
}
