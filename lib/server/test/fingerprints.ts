import type { Capability } from "@/lib/catalog/capability";
import type { Content } from "@/lib/formats/content";
import { boundTo, partsOf } from "../run/part";

/** Of each capability that the design runs with. One that the catalog lacks has a blank. */
export function fingerprintsOf(
  content: Content,
  catalog: readonly Capability[],
): Record<string, string> {
  const known = new Map(catalog.map(({ id, fingerprint }) => [id, fingerprint]));
  const bound = partsOf(content).flatMap(boundTo);
  return Object.fromEntries(bound.map((id) => [id, known.get(id) ?? ""]));
}
