import { contentOf } from "@/lib/formats/agent-content";
import { checkContent } from "@/lib/rules/check";
import { LEGION_CHECKS } from "@/lib/rules/profiles";
import { code, listOf } from "@/lib/rules/wording";
import type { Placed } from "./place-design";

/**
 * Names the files that fail Legion's checks, as an adopted agent or another host's may. They are
 * still written, since most of Legion's own agents fail one too.
 */
export function legionNotes(placed: readonly Placed[]): string[] {
  const failing = placed
    .flatMap(({ files, indexed }) =>
      files.filter(({ path }) => indexed.some((one) => one.path === path)),
    )
    .map((file) => ({ path: file.path, findings: checkContent(contentOf(file, "legion")) }))
    .map(({ path, findings }) => ({
      path,
      checks: LEGION_CHECKS.filter(({ id }) => findings.some(({ rule }) => rule === id)),
    }))
    .filter(({ checks }) => checks.length > 0);
  if (failing.length === 0) return [];
  const paths = listOf(failing.map(({ path }) => code(path)));
  const checks = [...new Set(failing.flatMap(({ checks }) => checks))].map(({ id }) => code(id));
  return [
    `Legion's checks fail for ${paths}: ${checks.join(", ")}. \`muster check agents --profile legion\`, in the project, says what to mend.`,
  ];
}
