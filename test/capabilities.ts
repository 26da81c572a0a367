import type { Capability } from "@/lib/catalog/capability";
import { kindOf, shortName } from "@/lib/catalog/gaps/capability-id";

/** A bindable capability of the kind that its id says. */
export function capability(id: string, change: Partial<Capability> = {}): Capability {
  return {
    id,
    kind: kindOf(id),
    title: shortName(id),
    description: "",
    inputSchema: null,
    outputs: [],
    unbindable: null,
    dataSource: null,
    undeclared: [],
    fingerprint: id,
    ...change,
  };
}
