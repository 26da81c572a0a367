import type { AnyFormatId } from "@/lib/formats/format-id";
import { accessDenied } from "./checks/access-denied";
import { conditionImpossible } from "./checks/condition-impossible";
import { conditionMalformed } from "./checks/condition-malformed";
import { conditionProse } from "./checks/condition-prose";
import { coordinatorCount } from "./checks/coordinator-count";
import { coordinatorWorks } from "./checks/coordinator-works";
import { credentialInline } from "./checks/credential-inline";
import { criteriaMissing } from "./checks/criteria-missing";
import { endlessLoop } from "./checks/endless-loop";
import { escalationUnknown } from "./checks/escalation-unknown";
import { excessTools } from "./checks/excess-tools";
import { failureModesMissing } from "./checks/failure-modes-missing";
import { fieldUnproduced } from "./checks/field-unproduced";
import { handoffGap } from "./checks/handoff-gap";
import { handoffOverlap } from "./checks/handoff-overlap";
import { markdownNesting } from "./checks/markdown-nesting";
import { memberIdFormat } from "./checks/member-id-format";
import { memberIdUnique } from "./checks/member-id-unique";
import { memberLimit } from "./checks/member-limit";
import { memberPromptMissing } from "./checks/member-prompt-missing";
import { noPathToHuman } from "./checks/no-path-to-human";
import { outOfRange } from "./checks/out-of-range";
import { patternContradicted } from "./checks/pattern-contradicted";
import { scenariosMissing } from "./checks/scenarios-missing";
import { scheduleCron } from "./checks/schedule-cron";
import { schemaInvalid } from "./checks/schema-invalid";
import { schemaMismatch } from "./checks/schema-mismatch";
import { schemaMissing } from "./checks/schema-missing";
import { secret } from "./checks/secret";
import { skillConflict } from "./checks/skill-conflict";
import { skillSource } from "./checks/skill-source";
import { skillUnverified } from "./checks/skill-unverified";
import { soulFiller } from "./checks/soul-filler";
import { soulsAlike } from "./checks/souls-alike";
import { unknownTarget } from "./checks/unknown-target";
import { unreachableMember } from "./checks/unreachable-member";
import { unreadable } from "./checks/unreadable";
import { valueMisread } from "./checks/value-misread";
import { workersMissing } from "./checks/workers-missing";
import { holdsContracts } from "./demands";
import type { TeamRule } from "./team-rule";

/** These run even on files that are no usable team. */
export const TEXT_RULES: readonly TeamRule[] = [unreadable, secret];

/** These judge only what a team says, so every format can be held to them. */
const EVERYWHERE = [
  ...TEXT_RULES,
  valueMisread,
  credentialInline,
  memberLimit,
  memberIdUnique,
  memberIdFormat,
  memberPromptMissing,
  markdownNesting,
  coordinatorCount,
  coordinatorWorks,
  workersMissing,
  unknownTarget,
  unreachableMember,
  endlessLoop,
  patternContradicted,
  handoffGap,
  handoffOverlap,
  conditionImpossible,
  conditionMalformed,
  conditionProse,
  schemaInvalid,
  schemaMismatch,
  fieldUnproduced,
  escalationUnknown,
  excessTools,
  scheduleCron,
  outOfRange,
  accessDenied,
  skillSource,
  skillUnverified,
  skillConflict,
  soulsAlike,
  soulFiller,
];

/** These ask for parts that most formats have no place for. */
const CONTRACTS = [
  schemaMissing,
  criteriaMissing,
  failureModesMissing,
  noPathToHuman,
  scenariosMissing,
];

export function teamRulesFor(profiles: readonly AnyFormatId[]): readonly TeamRule[] {
  return holdsContracts(profiles) ? [...EVERYWHERE, ...CONTRACTS] : EVERYWHERE;
}
