import type { Language } from "@/lib/agent/vocabulary";
import type { Blueprint } from "./blueprint";
import { apiContractReviewer } from "./en/api-contract-reviewer";
import { flakyTestInvestigator } from "./en/flaky-test-investigator";

export type { Blueprint };

const BLUEPRINTS: readonly Blueprint[] = [apiContractReviewer, flakyTestInvestigator];

export function blueprintsIn(language: Language): readonly Blueprint[] {
  return BLUEPRINTS.filter((blueprint) => blueprint.answers.language === language);
}
