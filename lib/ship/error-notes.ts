import { contentOf } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import { FORMAT_LABELS } from "@/lib/formats/format-id";
import { checkContent } from "@/lib/rules/check";
import { code } from "@/lib/rules/wording";
import type { Placed } from "./place-design";

/**
 * Names a file that its own host would refuse or misread. An adopted agent has passed no gate, and
 * goes to its own format byte for byte, so nothing else in a plan would say so.
 */
export function errorNotes(content: Content, placed: Placed | undefined): string[] {
  const file = placed?.files[0];
  // Legion's checks have a note of their own.
  if (!file || content.kind !== "agent" || content.format === "legion") return [];
  const error = checkContent(contentOf(file, content.format)).find(
    ({ severity }) => severity === "error",
  );
  if (!error) return [];
  return [`${code(file.path)} has an error for ${FORMAT_LABELS[content.format]}. ${error.message}`];
}
