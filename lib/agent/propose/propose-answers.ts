import { type AnswerField, type Answers, blankAnswers } from "@/lib/agent/answers";
import { wired } from "@/lib/catalog/gaps/wiring";
import type { Proposal, Roster } from "./proposal";
import { proposeCapabilities } from "./propose-capabilities";
import {
  proposeExpertise,
  proposeHardRules,
  proposeOutputs,
  proposePersonality,
  proposeSuccess,
  proposeWorkflow,
} from "./propose-conduct";
import { proposeColor, proposeDivision, proposeName } from "./propose-identity";
import { proposeBindings, proposeComputed } from "./propose-needs";
import {
  proposeBoundaries,
  proposeShouldGet,
  proposeSummary,
  proposeTriggers,
} from "./propose-routing";
import { proposeTags } from "./propose-tags";
import { canChangeFiles, proposeTools } from "./propose-tools";
import type { Medium } from "./topic";
import type { Proposed, Understanding } from "./understand";

/** What the open questions settle. */
export interface Decisions {
  alsoFixes: boolean;
  /** Takes in the practice that is the same for every agent of its kind. */
  usualPractice: boolean;
  /** The expertise that comes with the chosen option of the topic's question. */
  situation: string;
}

export function proposeAnswers(
  understanding: Understanding,
  roster: Roster,
  { alsoFixes, usualPractice, situation }: Decisions,
): Pick<Proposal, "answers" | "reasons"> {
  const answers: Answers = { ...blankAnswers(), language: understanding.language };
  const reasons: Proposal["reasons"] = {};
  function set<F extends AnswerField>(field: F, { value, reason }: Proposed<Answers[F]>): void {
    answers[field] = value;
    reasons[field] = reason;
  }

  set("division", proposeDivision(understanding));
  set("name", proposeName(understanding, answers.division, roster.names));
  set("color", proposeColor(answers.division));
  set("tags", proposeTags(understanding, roster.tags));

  const medium = mediumOf(understanding, answers);
  set("computedOutputs", proposeComputed(understanding, roster.catalog ?? []));
  set("bindings", proposeBindings(understanding, roster.catalog ?? []));
  const hasFormula = answers.computedOutputs.some(({ tool }) => tool !== "Bash");
  set("tools", proposeTools(understanding, medium, { alsoFixes, hasFormula }));
  Object.assign(answers, wired(answers));
  const reportsOnly = understanding.stance === "judge" && !canChangeFiles(answers.tools);
  set("expertise", proposeExpertise(understanding, situation));
  set("capabilities", proposeCapabilities(understanding, medium, usualPractice));
  set("personality", proposePersonality(understanding, usualPractice));
  set("hardRules", proposeHardRules(understanding, reportsOnly, alsoFixes));
  set("workflow", proposeWorkflow(understanding, usualPractice));
  const canCompute = hasFormula || (answers.tools.allow?.includes("Bash") ?? true);
  set("outputs", proposeOutputs(understanding, canCompute));
  set("successCriteria", proposeSuccess(understanding));

  const { nonGoals, exclusions, shouldNotGet } = proposeBoundaries(understanding);
  set("summary", proposeSummary(understanding));
  const numbers = answers.computedOutputs.map(({ label }) => label);
  set("triggers", proposeTriggers(understanding, numbers));
  set("shouldGet", proposeShouldGet(understanding));
  set("nonGoals", nonGoals);
  set("exclusions", exclusions);
  set("shouldNotGet", shouldNotGet);
  return { answers, reasons };
}

function mediumOf({ lead }: Understanding, { division }: Answers): Medium {
  if (lead) return lead.topic.medium;
  return division === "Engineering" || division === "Testing" ? "software" : "business";
}
