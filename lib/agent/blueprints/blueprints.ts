import type { Language } from "@/lib/agent/vocabulary";
import type { Blueprint } from "./blueprint";
import { accessibilityAuditor } from "./en/accessibility-auditor";
import { apiContractReviewer } from "./en/api-contract-reviewer";
import { comfortReviewer } from "./en/comfort-reviewer";
import { contractScreener } from "./en/contract-screener";
import { experimentAnalyst } from "./en/experiment-analyst";
import { flakyTestInvestigator } from "./en/flaky-test-investigator";
import { grantProposalEditor } from "./en/grant-proposal-editor";
import { lifecycleEmailWriter } from "./en/lifecycle-email-writer";
import { loadTestEngineer } from "./en/load-test-engineer";
import { meetingRecorder } from "./en/meeting-recorder";
import { postmortemWriter } from "./en/postmortem-writer";
import { releaseNotesWriter } from "./en/release-notes-writer";
import { replyDrafter } from "./en/reply-drafter";
import { securityReviewer } from "./en/security-reviewer";
import { seoAuditor } from "./en/seo-auditor";
import { specWriter } from "./en/spec-writer";
import { sprintPlanner } from "./en/sprint-planner";
import { ticketTriager } from "./en/ticket-triager";
import { uxWriter } from "./en/ux-writer";
import { apiContractReviewer as apiContractReviewerZh } from "./zh/api-contract-reviewer";
import { contractScreener as contractScreenerZh } from "./zh/contract-screener";
import { flakyTestInvestigator as flakyTestInvestigatorZh } from "./zh/flaky-test-investigator";
import { meetingRecorder as meetingRecorderZh } from "./zh/meeting-recorder";
import { replyDrafter as replyDrafterZh } from "./zh/reply-drafter";
import { specWriter as specWriterZh } from "./zh/spec-writer";

export type { Blueprint };

/** In the order of the divisions. A job has the same id in every language. */
const BLUEPRINTS: Record<Language, readonly Blueprint[]> = {
  en: [
    apiContractReviewer,
    securityReviewer,
    postmortemWriter,
    accessibilityAuditor,
    uxWriter,
    seoAuditor,
    lifecycleEmailWriter,
    specWriter,
    releaseNotesWriter,
    sprintPlanner,
    meetingRecorder,
    flakyTestInvestigator,
    loadTestEngineer,
    ticketTriager,
    replyDrafter,
    comfortReviewer,
    contractScreener,
    experimentAnalyst,
    grantProposalEditor,
  ],
  zh: [
    apiContractReviewerZh,
    specWriterZh,
    meetingRecorderZh,
    flakyTestInvestigatorZh,
    replyDrafterZh,
    contractScreenerZh,
  ],
};

export function blueprintsIn(language: Language): readonly Blueprint[] {
  return BLUEPRINTS[language];
}
