import { dequal } from "dequal";
import type { Agent, AgentChange, AgentField } from "@/lib/agent/agent";
import type { ToolPolicy } from "@/lib/agent/tool-policy";
import { FORMAT_IDS, FORMAT_LABELS, type FormatId } from "@/lib/formats/format-id";
import { AGENT_FIELDS } from "@/lib/formats/set-fields";
import { toNamedColor } from "@/lib/formats/translate/color";
import { translateModel } from "@/lib/formats/translate/model";
import { type Merged, mergeText } from "@/lib/release/merge-text";
import { mergeWords } from "@/lib/release/merge-words";

export interface AgentSides {
  /** The host's file as it was written, as it now is, and as the draft would make it. */
  base: Agent;
  disk: Agent;
  written: Agent;
  /** The draft, and the format that it is kept in. */
  draft: Agent;
  home: FormatId;
}

export type Carried<T> = Merged<T> & { notes: string[] };

const NAMES_COLORS: readonly FormatId[] = ["claude", "legion", "guild"];

/**
 * What an edit to a converted file means for its draft. A conversion loses things, so only the
 * difference is carried, and whatever the file never held stays as it is.
 */
export function carryFields(sides: AgentSides): Carried<AgentChange> {
  const carried: Carried<AgentChange> = { ours: {}, theirs: {}, clean: true, notes: [] };
  for (const field of AGENT_FIELDS) {
    if (dequal(sides.base[field], sides.disk[field])) continue;
    const merged = carryField(field, sides);
    if (typeof merged === "string") {
      carried.notes.push(merged);
      continue;
    }
    Object.assign(carried.ours, { [field]: merged.ours });
    Object.assign(carried.theirs, { [field]: merged.theirs });
    carried.clean &&= merged.clean;
  }
  return carried;
}

/** A sentence says why the change cannot come back. */
function carryField(field: AgentField, sides: AgentSides): Merged<unknown> | string {
  const { base, disk, written, draft, home } = sides;
  const unlessEdited = (value: unknown): Merged<unknown> =>
    dequal(written[field], base[field]) || dequal(draft[field], value)
      ? agreed(value)
      : { ours: draft[field], theirs: value, clean: false };
  const noSuch = (what: string, value: string): string =>
    `${FORMAT_LABELS[home]} has no ${what} for \`${value}\`, so the draft keeps its own.`;

  switch (field) {
    case "prompt":
    case "description":
    case "soul":
      return mergeProse(base[field], draft[field], disk[field]);
    case "tools":
      return agreed(carryTools(base.tools, disk.tools, draft.tools));
    case "tags":
    case "skills":
      return agreed(carryList(base[field], disk[field], draft[field]));
    case "hosts":
      return carryKeys(base.hosts, disk.hosts, written.hosts, draft.hosts);
    case "model": {
      if (disk.model === null || home === "muster") return unlessEdited(disk.model);
      const model = translateModel(disk.model, home);
      return model === null ? noSuch("model", disk.model) : unlessEdited(model);
    }
    case "color": {
      if (disk.color === null || !NAMES_COLORS.includes(home)) return unlessEdited(disk.color);
      const color = toNamedColor(disk.color);
      return color === null ? noSuch("colour", disk.color) : unlessEdited(color);
    }
    default:
      return unlessEdited(disk[field]);
  }
}

function agreed<T>(value: T): Merged<T> {
  return { ours: value, theirs: value, clean: true };
}

/** Each gets a line end, or adding a line would count as changing the last one. */
function mergeProse(base: string, draft: string, disk: string): Merged<string> {
  const { ours, theirs, clean } = mergeText(`${base}\n`, `${draft}\n`, `${disk}\n`, mergeWords);
  return { ours: ours.replace(/\n$/, ""), theirs: theirs.replace(/\n$/, ""), clean };
}

function carryList(base: string[], disk: string[], draft: string[]): string[] {
  const kept = draft.filter((item) => disk.includes(item) || !base.includes(item));
  return [...new Set([...kept, ...disk.filter((item) => !base.includes(item))])];
}

function carryTools(base: ToolPolicy, disk: ToolPolicy, draft: ToolPolicy): ToolPolicy {
  const deny = carryList(base.deny, disk.deny, draft.deny);
  if (base.allow && disk.allow && draft.allow) {
    return { allow: carryList(base.allow, disk.allow, draft.allow), deny };
  }
  return { allow: dequal(base.allow, disk.allow) ? draft.allow : disk.allow, deny };
}

type Hosts = Agent["hosts"];

/** A host's own keys. Those that a conversion adds by itself come in only once they are edited. */
function carryKeys(base: Hosts, disk: Hosts, written: Hosts, draft: Hosts): Merged<Hosts> {
  const merged: Merged<Hosts> = { ours: { ...draft }, theirs: { ...draft }, clean: true };
  for (const host of FORMAT_IDS.filter((id) => !dequal(base[id], disk[id]))) {
    const [ours, theirs] = [{ ...draft[host] }, { ...draft[host] }];
    for (const key of Object.keys({ ...base[host], ...disk[host] })) {
      const [was, is, would] = [base, disk, written].map((side) => side[host]?.[key]);
      if (dequal(was, is)) continue;
      const isFree = dequal(would, was) || dequal(would, is);
      merged.clean &&= isFree;
      for (const keys of isFree ? [ours, theirs] : [theirs]) {
        if (is === undefined) delete keys[key];
        else keys[key] = is;
      }
    }
    merged.ours[host] = ours;
    merged.theirs[host] = theirs;
  }
  return merged;
}
