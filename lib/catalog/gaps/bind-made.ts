import type { Capability } from "../capability";
import type { Made } from "./make-path";
import { matchingTool } from "./matching-tool";
import type { Wiring } from "./tool-needs";
import { rewired } from "./wiring";

/** Binds a new capability to what it was made for, and to any other open number that it gives. */
export function bindMade(wiring: Wiring, made: Made, catalog: readonly Capability[]): Wiring {
  const capability = catalog.find(({ id }) => id === made.id);
  if (!capability) return wiring;
  const { id } = capability;
  const computedOutputs = wiring.computedOutputs.map((output) => {
    const { label, tool } = output;
    const isAskedFor = made.labels.includes(label.trim());
    const isGiven = tool === null && matchingTool(label, [capability]) !== null;
    return isAskedFor || isGiven ? { label, tool: id } : output;
  });
  const isGone = (other: string) => other === made.instead && !catalog.some((c) => c.id === other);
  const others = wiring.bindings.filter((binding) => binding.id !== id && !isGone(binding.id));
  return rewired(wiring, { computedOutputs, bindings: [...others, { id, required: true }] });
}
