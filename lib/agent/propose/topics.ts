import type { Topic } from "./topic";
import { academicLiterature } from "./topics/academic-literature";
import { apiDesign } from "./topics/api-design";
import { applicationSecurity } from "./topics/application-security";
import { articles } from "./topics/articles";
import { bookkeeping } from "./topics/bookkeeping";
import { brandVoice } from "./topics/brand-voice";
import { browserTests } from "./topics/browser-tests";
import { budgets } from "./topics/budgets";
import { candidateScreening } from "./topics/candidate-screening";
import { ciPipelines } from "./topics/ci-pipelines";
import { cloudCosts } from "./topics/cloud-costs";
import { codeMigrations } from "./topics/code-migrations";
import { codeReview } from "./topics/code-review";
import { commitMessages } from "./topics/commit-messages";
import { companyValuation } from "./topics/company-valuation";
import { competitorResearch } from "./topics/competitor-research";
import { containerImages } from "./topics/container-images";
import { contracts } from "./topics/contracts";
import { customerFeedback } from "./topics/customer-feedback";
import { customerReplies } from "./topics/customer-replies";
import { dashboards } from "./topics/dashboards";
import { dataAnalysis } from "./topics/data-analysis";
import { dataCleaning } from "./topics/data-cleaning";
import { dataPipelines } from "./topics/data-pipelines";
import { databaseDesign } from "./topics/database-design";
import { databaseMigrations } from "./topics/database-migrations";
import { debugging } from "./topics/debugging";
import { dependencyUpgrades } from "./topics/dependency-upgrades";
import { designSystems } from "./topics/design-systems";
import { emailCampaigns } from "./topics/email-campaigns";
import { essayFeedback } from "./topics/essay-feedback";
import { experiments } from "./topics/experiments";
import { fiction } from "./topics/fiction";
import { financialAnalysis } from "./topics/financial-analysis";
import { flakyTests } from "./topics/flaky-tests";
import { flashcards } from "./topics/flashcards";
import { frontend } from "./topics/frontend";
import { gardening } from "./topics/gardening";
import { grantProposals } from "./topics/grant-proposals";
import { helpArticles } from "./topics/help-articles";
import { homework } from "./topics/homework";
import { inbox } from "./topics/inbox";
import { incidentResponse } from "./topics/incident-response";
import { infrastructureCode } from "./topics/infrastructure-code";
import { interfaceDesign } from "./topics/interface-design";
import { interfaceText } from "./topics/interface-text";
import { interviewPractice } from "./topics/interview-practice";
import { inventory } from "./topics/inventory";
import { issueTriage } from "./topics/issue-triage";
import { jobApplications } from "./topics/job-applications";
import { jobPostings } from "./topics/job-postings";
import { kubernetes } from "./topics/kubernetes";
import { languagePractice } from "./topics/language-practice";
import { leadQualification } from "./topics/lead-qualification";
import { lessons } from "./topics/lessons";
import { llmPrompts } from "./topics/llm-prompts";
import { machineLearning } from "./topics/machine-learning";
import { marketingCopy } from "./topics/marketing-copy";
import { meals } from "./topics/meals";
import { meetingNotes } from "./topics/meeting-notes";
import { mobileApps } from "./topics/mobile-apps";
import { patientInformation } from "./topics/patient-information";
import { performanceReviews } from "./topics/performance-reviews";
import { policyQuestions } from "./topics/policy-questions";
import { postmortems } from "./topics/postmortems";
import { presentations } from "./topics/presentations";
import { pressReleases } from "./topics/press-releases";
import { privacyCompliance } from "./topics/privacy-compliance";
import { productRequirements } from "./topics/product-requirements";
import { projectPlans } from "./topics/project-plans";
import { proofreading } from "./topics/proofreading";
import { pythonCode } from "./topics/python-code";
import { realtimeGraphics } from "./topics/realtime-graphics";
import { refactoring } from "./topics/refactoring";
import { releaseNotes } from "./topics/release-notes";
import { roadmaps } from "./topics/roadmaps";
import { salesCallBriefs } from "./topics/sales-call-briefs";
import { salesOutreach } from "./topics/sales-outreach";
import { seo } from "./topics/seo";
import { shiftSchedules } from "./topics/shift-schedules";
import { socialMedia } from "./topics/social-media";
import { softwareArchitecture } from "./topics/software-architecture";
import { softwareLocalisation } from "./topics/software-localisation";
import { softwarePerformance } from "./topics/software-performance";
import { spatialInterfaces } from "./topics/spatial-interfaces";
import { speeches } from "./topics/speeches";
import { sqlQueries } from "./topics/sql-queries";
import { staffOnboarding } from "./topics/staff-onboarding";
import { statusReports } from "./topics/status-reports";
import { subscriptionMetrics } from "./topics/subscription-metrics";
import { supportTriage } from "./topics/support-triage";
import { tabletopGames } from "./topics/tabletop-games";
import { technicalDocs } from "./topics/technical-docs";
import { testPlans } from "./topics/test-plans";
import { trips } from "./topics/trips";
import { typescriptCode } from "./topics/typescript-code";
import { unitTests } from "./topics/unit-tests";
import { userResearch } from "./topics/user-research";
import { videoScripts } from "./topics/video-scripts";
import { webAccessibility } from "./topics/web-accessibility";
import { workouts } from "./topics/workouts";

export const TOPICS: readonly Topic[] = [
  academicLiterature,
  apiDesign,
  applicationSecurity,
  articles,
  bookkeeping,
  brandVoice,
  browserTests,
  budgets,
  candidateScreening,
  ciPipelines,
  cloudCosts,
  codeMigrations,
  codeReview,
  commitMessages,
  competitorResearch,
  containerImages,
  contracts,
  customerFeedback,
  customerReplies,
  dashboards,
  dataAnalysis,
  databaseDesign,
  databaseMigrations,
  dataCleaning,
  dataPipelines,
  debugging,
  dependencyUpgrades,
  designSystems,
  emailCampaigns,
  essayFeedback,
  experiments,
  fiction,
  financialAnalysis,
  companyValuation,
  flakyTests,
  flashcards,
  frontend,
  gardening,
  grantProposals,
  helpArticles,
  homework,
  inbox,
  incidentResponse,
  infrastructureCode,
  interfaceDesign,
  interfaceText,
  interviewPractice,
  inventory,
  issueTriage,
  jobApplications,
  jobPostings,
  kubernetes,
  languagePractice,
  leadQualification,
  lessons,
  llmPrompts,
  machineLearning,
  marketingCopy,
  meals,
  meetingNotes,
  mobileApps,
  patientInformation,
  performanceReviews,
  policyQuestions,
  postmortems,
  presentations,
  pressReleases,
  privacyCompliance,
  productRequirements,
  projectPlans,
  proofreading,
  pythonCode,
  realtimeGraphics,
  refactoring,
  releaseNotes,
  roadmaps,
  salesCallBriefs,
  salesOutreach,
  seo,
  shiftSchedules,
  socialMedia,
  softwareArchitecture,
  softwareLocalisation,
  softwarePerformance,
  spatialInterfaces,
  speeches,
  sqlQueries,
  staffOnboarding,
  statusReports,
  subscriptionMetrics,
  supportTriage,
  tabletopGames,
  technicalDocs,
  testPlans,
  trips,
  typescriptCode,
  unitTests,
  userResearch,
  videoScripts,
  webAccessibility,
  workouts,
];
