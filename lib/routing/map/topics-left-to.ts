import { parseDescription } from "../description";
import { withClause } from "../with-clause";

/** The topics that a description's DO NOT TRIGGER clauses leave to one agent. */
export function topicsLeftTo(description: string, owner: string): string[] {
  if (!description.includes(owner)) return [];
  // A name with spaces or brackets may read back as a part of itself.
  const [written] = parseDescription(withClause("", "topic", owner)).exclusions;
  return parseDescription(description)
    .exclusions.filter((exclusion) => exclusion.owner === written?.owner)
    .map(({ topic }) => topic);
}
