import type { FormatId } from "@/lib/formats/format-id";
import { bodyHeading } from "./checks/body-heading";
import { bodyLength } from "./checks/body-length";
import { color } from "./checks/color";
import { description } from "./checks/description";
import { division } from "./checks/division";
import { nameFormat } from "./checks/name-format";
import { nameInBody } from "./checks/name-in-body";
import { nameUnique } from "./checks/name-unique";
import type { Rule } from "./rule";

export const LEGION_CHECKS: readonly Rule[] = [
  nameUnique,
  nameFormat,
  description,
  color,
  division,
  bodyLength,
  bodyHeading,
  nameInBody,
];

const EVERYWHERE = [nameUnique];

export const PROFILES: Record<FormatId, readonly Rule[]> = {
  claude: EVERYWHERE,
  opencode: EVERYWHERE,
  codex: EVERYWHERE,
  gemini: EVERYWHERE,
  copilot: EVERYWHERE,
  cursor: EVERYWHERE,
  skill: EVERYWHERE,
  legion: LEGION_CHECKS,
  guild: EVERYWHERE,
  muster: EVERYWHERE,
};
