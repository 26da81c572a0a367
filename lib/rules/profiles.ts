import type { FormatId } from "@/lib/formats/format-id";
import { bidiControl } from "./checks/bidi-control";
import { bodyHeading } from "./checks/body-heading";
import { bodyLength } from "./checks/body-length";
import { bypassPermissions } from "./checks/bypass-permissions";
import { byteOrderMark } from "./checks/byte-order-mark";
import { codexSandbox } from "./checks/codex-sandbox";
import { color } from "./checks/color";
import { copilotPromptLength } from "./checks/copilot-prompt-length";
import { cursorTools } from "./checks/cursor-tools";
import { dashesInFrontmatter } from "./checks/dashes-in-frontmatter";
import { description } from "./checks/description";
import { descriptionLength } from "./checks/description-length";
import { descriptionMisread } from "./checks/description-misread";
import { descriptionMissing } from "./checks/description-missing";
import { descriptionOverlap } from "./checks/description-overlap";
import { descriptionVague } from "./checks/description-vague";
import { division } from "./checks/division";
import { duplicateKey } from "./checks/duplicate-key";
import { encoding } from "./checks/encoding";
import { exportRefused } from "./checks/export-refused";
import { exportWidens } from "./checks/export-widens";
import { garbledText } from "./checks/garbled-text";
import { geminiDelegation } from "./checks/gemini-delegation";
import { geminiLocation } from "./checks/gemini-location";
import { geminiTemplate } from "./checks/gemini-template";
import { hiddenText } from "./checks/hidden-text";
import { hostRefuses } from "./checks/host-refuses";
import { invalidYaml } from "./checks/invalid-yaml";
import { invisibleCharacter } from "./checks/invisible-character";
import { lineEnds } from "./checks/line-ends";
import { markdownNesting } from "./checks/markdown-nesting";
import { memoryGrantsTools } from "./checks/memory-grants-tools";
import { mergeConflict } from "./checks/merge-conflict";
import { missingTool } from "./checks/missing-tool";
import { misspeltKey } from "./checks/misspelt-key";
import { nameBuiltIn } from "./checks/name-built-in";
import { nameFormat } from "./checks/name-format";
import { nameInBody } from "./checks/name-in-body";
import { nameMissing } from "./checks/name-missing";
import { nameRefused } from "./checks/name-refused";
import { nameStyle } from "./checks/name-style";
import { nameUnique } from "./checks/name-unique";
import { opencodeModel } from "./checks/opencode-model";
import { opencodePermissionOrder } from "./checks/opencode-permission-order";
import { opencodeToolsMap } from "./checks/opencode-tools-map";
import { personalPath } from "./checks/personal-path";
import { placeholder } from "./checks/placeholder";
import { promptEmpty } from "./checks/prompt-empty";
import { readOnlyRole } from "./checks/read-only-role";
import { refusedKey } from "./checks/refused-key";
import { retiredTool } from "./checks/retired-tool";
import { rosterBudget } from "./checks/roster-budget";
import { scopedDenial } from "./checks/scoped-denial";
import { secret } from "./checks/secret";
import { skillName } from "./checks/skill-name";
import { textBeforeFrontmatter } from "./checks/text-before-frontmatter";
import { toolConflict } from "./checks/tool-conflict";
import { toolsBlank } from "./checks/tools-blank";
import { toolsMisread } from "./checks/tools-misread";
import { toolsShape } from "./checks/tools-shape";
import { unclosedFence } from "./checks/unclosed-fence";
import { unindentedContinuation } from "./checks/unindented-continuation";
import { unknownKey } from "./checks/unknown-key";
import { unknownModel } from "./checks/unknown-model";
import { unknownTool } from "./checks/unknown-tool";
import { unknownValue } from "./checks/unknown-value";
import { unquotedColon } from "./checks/unquoted-colon";
import { unquotedHash } from "./checks/unquoted-hash";
import { unreadable } from "./checks/unreadable";
import { wrongToolsKey } from "./checks/wrong-tools-key";
import { byId, type Rule } from "./rule";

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

const EVERYWHERE = [
  unreadable,
  secret,
  invisibleCharacter,
  bidiControl,
  hiddenText,
  garbledText,
  mergeConflict,
  byteOrderMark,
  encoding,
  nameUnique,
  descriptionMissing,
  descriptionLength,
  descriptionVague,
  descriptionOverlap,
  rosterBudget,
  promptEmpty,
  placeholder,
  unclosedFence,
  markdownNesting,
  personalPath,
  readOnlyRole,
  missingTool,
  exportWidens,
  exportRefused,
];

const FRONTMATTER = [
  lineEnds,
  textBeforeFrontmatter,
  unquotedColon,
  unquotedHash,
  unindentedContinuation,
  dashesInFrontmatter,
  duplicateKey,
  invalidYaml,
];

const KEYS = [wrongToolsKey, misspeltKey, unknownValue];

const LAST_RESORTS = [hostRefuses, descriptionMisread, toolsMisread];

const HOSTED_MARKDOWN = [...EVERYWHERE, ...FRONTMATTER, ...KEYS, ...LAST_RESORTS];

const CLAUDE = [
  ...HOSTED_MARKDOWN,
  nameMissing,
  nameRefused,
  nameStyle,
  nameBuiltIn,
  unknownKey,
  unknownModel,
  toolsShape,
  toolsBlank,
  unknownTool,
  retiredTool,
  toolConflict,
  scopedDenial,
  memoryGrantsTools,
  bypassPermissions,
];

export const PROFILES: Record<FormatId, readonly Rule[]> = {
  claude: CLAUDE,
  opencode: [
    ...HOSTED_MARKDOWN,
    nameBuiltIn,
    unknownKey,
    toolsShape,
    unknownTool,
    opencodeModel,
    opencodePermissionOrder,
    opencodeToolsMap,
  ],
  codex: [
    ...EVERYWHERE,
    ...KEYS,
    hostRefuses,
    descriptionMisread,
    nameMissing,
    refusedKey,
    unknownModel,
    toolsShape,
    bypassPermissions,
    codexSandbox,
  ],
  gemini: [
    ...HOSTED_MARKDOWN,
    nameMissing,
    nameRefused,
    refusedKey,
    unknownModel,
    toolsShape,
    unknownTool,
    geminiTemplate,
    geminiDelegation,
    geminiLocation,
  ],
  copilot: [...HOSTED_MARKDOWN, unknownKey, unknownTool, copilotPromptLength],
  cursor: [...HOSTED_MARKDOWN, nameStyle, unknownKey, cursorTools],
  skill: [...HOSTED_MARKDOWN, skillName, unknownKey],
  legion: [...new Set([...LEGION_CHECKS, ...CLAUDE])],
  guild: [...EVERYWHERE, ...FRONTMATTER, ...KEYS, nameMissing, nameStyle, unknownTool, retiredTool],
  muster: EVERYWHERE,
};

/** Every agent rule that some profile lists, by id. */
export const RULES: readonly Rule[] = byId([...new Set(Object.values(PROFILES).flat())]);
