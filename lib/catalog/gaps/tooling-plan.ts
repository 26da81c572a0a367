import { capitalise } from "@/lib/agent/propose/wording";
import { parseMcpTool } from "@/lib/formats/translate/tool-list";
import type { CapabilityKind } from "../capability";
import { calculationOf } from "./calculations";
import { kindOf, shortName } from "./capability-id";
import type { Gap, GapReport } from "./gap";

export interface PlannedTool {
  kind: Exclude<CapabilityKind, "host">;
  name: string;
  /** The id that the design names, and the catalog lacks. */
  id: string | null;
  /** Empty where only the person knows them. */
  inputs: string[];
  outputs: string[];
  /** When it is done. */
  acceptance: string;
  /** False for advice. */
  isRequired: boolean;
}

/** What feeds a calculation comes before it. */
const ORDER: readonly PlannedTool["kind"][] = ["data", "mcp", "skill", "formula"];

const ACCEPTANCE: Record<PlannedTool["kind"], string> = {
  data: "It is registered, with the hosts that it answers at.",
  mcp: "The server connects and lists the tool.",
  skill: "Its SKILL.md is written, and declares where its data comes from.",
  formula: "It agrees with at least one example that you worked out yourself.",
};

/** The missing tools, in the order in which to make them. Numbers of one calculation share a tool. */
export function toolingPlan({ blocks, suggested }: GapReport): PlannedTool[] {
  const plan = new Map<string, PlannedTool>();
  for (const gap of [...blocks, ...suggested]) {
    const tool = toolFor(gap, blocks.includes(gap));
    if (!tool) continue;
    const key = `${tool.kind} ${tool.name}`;
    const earlier = plan.get(key);
    const outputs = [...new Set([...(earlier?.outputs ?? []), ...tool.outputs])];
    plan.set(key, { ...(earlier ?? tool), outputs });
  }
  return [...plan.values()].sort(
    (a, b) =>
      Number(b.isRequired) - Number(a.isRequired) || ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind),
  );
}

function toolFor(gap: Gap, isRequired: boolean): PlannedTool | null {
  // A skill that is only a spec computes nothing yet, so the other ways to the numbers stay open.
  const isAwaited =
    gap.cause === "unbindable" && gap.labels.length > 0 && kindOf(gap.id ?? "") === "skill";
  const { cause, id, labels }: Gap = isAwaited
    ? { ...gap, cause: "no-calculation", id: null }
    : gap;
  const kind = id === null ? "formula" : kindOf(id);
  if ((cause !== "no-calculation" && cause !== "missing") || kind === "host") return null;
  const [label = ""] = labels;
  const known = kind === "formula" ? calculationOf(label)?.calculation : undefined;
  const tool = { kind, id, outputs: labels, isRequired };
  if (!known) {
    const name = id === null ? capitalise(label) : nameOf(id);
    return { ...tool, name, inputs: [], acceptance: ACCEPTANCE[kind] };
  }
  const { title, inputs, outputs, example } = known;
  const given = inputs.map((name, at) => `${name} ${example.given[at]}`).join("; ");
  const gives = outputs.map(({ en }, at) => `${en} ${example.expected[at]}`).join(" and ");
  return { ...tool, name: title, inputs, acceptance: `Given ${given}, it gives ${gives}.` };
}

/** All the tools of a server come with connecting it once. */
function nameOf(id: string): string {
  return (kindOf(id) === "mcp" && parseMcpTool(id)?.server) || shortName(id);
}
