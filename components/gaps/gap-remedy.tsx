import type { ReactNode } from "react";
import type { Capability } from "@/lib/catalog/capability";
import { bindMade } from "@/lib/catalog/gaps/bind-made";
import type { Gap } from "@/lib/catalog/gaps/gap";
import { matchingTool } from "@/lib/catalog/gaps/matching-tool";
import type { Wiring } from "@/lib/catalog/gaps/tool-needs";
import { rewired, wired } from "@/lib/catalog/gaps/wiring";
import { capabilityPath } from "@/lib/catalog/tool-request";
import { Button } from "../ui/button";
import { Link } from "../ui/link";

const TOOLS_OFFERED = 6;

export interface Mending {
  wiring: Wiring;
  catalog: readonly Capability[];
  /** Null for someone who may only read. */
  onChange: ((wiring: Wiring) => void) | null;
}

/** Closes a gap with what the catalog has. What it lacks is the tooling plan's. */
export function GapRemedy({
  gap: { cause, id, labels },
  wiring,
  catalog,
  onChange,
}: Mending & { gap: Gap }): ReactNode {
  if (id !== null && (cause === "unbindable" || cause === "undeclared")) {
    return (
      <Link href={capabilityPath(id)} className="link">
        Open it in the catalog
      </Link>
    );
  }
  const button = (title: string, next: () => Wiring) =>
    onChange && (
      <Button key={title} size="small" onClick={() => onChange(next())}>
        {title}
      </Button>
    );
  const requiring = (tool: string) => {
    const others = wiring.bindings.filter((binding) => binding.id !== id && binding.id !== tool);
    return rewired(wiring, { bindings: [...others, { id: tool, required: true }] });
  };
  if (cause === "not-wired") return button("Bind and grant it", () => wired(wiring));
  if (cause === "not-bound" && id && catalog.some((one) => one.id === id)) {
    return button("Require it", () => requiring(id));
  }
  if (cause === "whole-server") {
    const tools = catalog.filter((one) => one.id.startsWith(`${id}__`)).slice(0, TOOLS_OFFERED);
    return tools.map((tool) => button(`Require ${tool.title}`, () => requiring(tool.id)));
  }
  const match = cause === "no-calculation" && matchingTool(labels[0] ?? "", catalog);
  if (!match) return null;
  const made = { id: match.id, labels, instead: null };
  return button(`Use ${match.title}`, () => bindMade(wiring, made, catalog));
}
