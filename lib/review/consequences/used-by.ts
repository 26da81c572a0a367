import { designPath } from "@/lib/design/design-kind";
import { listOf } from "@/lib/rules/wording";
import { plural } from "@/lib/text/plural";
import { type Consequence, consequence } from "./consequence";

export interface PinningTeam {
  slug: string;
  versions: number[];
}

export function usedBy(teams: readonly PinningTeam[]): Consequence[] {
  if (teams.length === 0) return [];
  const line = consequence("reach", "neutral", `Used by ${plural(teams.length, "team")}`, [
    "A team keeps the version that it pins until someone moves the pin.",
  ]);
  const links = teams.map(({ slug, versions }) => ({
    label: slug,
    href: designPath({ kind: "team", slug }),
    note: `pins ${versions.length > 1 ? "versions" : "version"} ${listOf(versions.map(String))}`,
  }));
  return [{ ...line, links }];
}
