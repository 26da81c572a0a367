import { blueprintsIn } from "@/lib/agent/blueprints/blueprints";
import { composeContent } from "@/lib/agent/compose/compose-agent";
import { LEAD_SCORE } from "@/lib/catalog/formula/lead-score";
import { blankTemplate } from "@/lib/catalog/template/template";
import type { FailureCode } from "@/lib/result";
import type { Actor } from "@/lib/server/actor/actor";
import { accountOf, PASSWORD } from "../accounts";
import { deskTeam } from "../desk-team";
import { HARBOUR_COMMAND } from "../mcp-server";
import { fullAnswers } from "../sample-answers";
import { REFUND_REQUESTS } from "../sample-discoveries";
import { TIDES_SPEC } from "../sample-spec";
import { agentAt, replacing } from "../studio";
import { type Caller, otherSlug, type Scene, slug } from "./scene";

/** Who is let in, with what input, and a failure with which the use case may then answer. */
export type Row = [
  admitted: readonly Caller[],
  input: object | ((scene: Scene, actor: Actor) => object),
  ...answers: FailureCode[],
];

const OWNERS = ["owner"] as const;
const EDITORS = [...OWNERS, "editor"] as const;
const REVIEWERS = [...EDITORS, "reviewer"] as const;
const MEMBERS = [...REVIEWERS, "viewer"] as const;
const DRAFT_WRITERS = [...EDITORS, "guest to edit"] as const;
const DRAFT_COMMENTERS = [...REVIEWERS, "guest to comment", "guest to edit"] as const;
const COMMENTERS = [...DRAFT_COMMENTERS, "guest of version 1"] as const;
const DRAFT_READERS = [...DRAFT_COMMENTERS, "viewer", "guest to view", "unnamed guest"] as const;
const READERS = [...DRAFT_READERS, "guest of version 1"] as const;
const ANYONE_IN = [...READERS, "guest of another design"] as const;
const ANYONE = [...ANYONE_IN, "nobody"] as const;

const but = (callers: readonly Caller[], left: Caller) => callers.filter((one) => one !== left);

const uninstall = { action: "uninstall", slugs: [slug] };
const files = [agentAt("more/winds.md", "winds")];
const remark = { body: "Why?", suggestion: null };
const endpoint = {
  provider: "ollama",
  address: "models.test",
  modelId: "m",
  timeoutSeconds: 9,
  key: "none",
};
const anchor = { kind: "design" };
const ofReview = ({ review }: Scene) => ({ review });
const ofJob = ({ job }: Scene) => ({ id: job });
const ofThread = ({ threadFor }: Scene, actor: Actor) => ({ ...threadFor(actor), remark });

/** A row for each use case. A second one for the same has more words after the name. */
export const ACCESS: Record<string, Row> = {
  // Accounts
  getEntrance: [ANYONE, {}],
  setUpStudio: [ANYONE, { ...accountOf("Late"), code: "" }, "conflict"],
  signIn: [ANYONE, { ...accountOf("Viewer"), caller: { peer: "", client: "" } }],
  getMe: [ANYONE_IN, {}],
  getAccount: [MEMBERS, {}],
  changeName: [MEMBERS, { name: "Renamed" }],
  changePassword: [MEMBERS, { current: PASSWORD, password: "another password" }],
  signOut: [MEMBERS, {}],
  resetPassword: [OWNERS, accountOf("Viewer")],

  // Members
  getInvitation: [ANYONE, ({ invitation }) => invitation],
  acceptInvitation: [ANYONE, ({ invitation }) => ({ ...invitation, ...accountOf("Newcomer") })],
  listMembers: [MEMBERS, {}],
  listPeople: [MEMBERS, {}],
  inviteMember: [OWNERS, { name: "Newcomer", role: "owner" }],
  revokeInvitation: [OWNERS, ({ invitation }) => invitation],
  changeRole: [OWNERS, ({ callers }) => ({ id: callers.viewer.id, role: "owner" })],
  removeMember: [OWNERS, ({ callers }) => ({ id: callers.viewer.id })],

  // API tokens
  listTokens: [MEMBERS, {}],
  createToken: [OWNERS, { name: "Nightly", scopes: ["write"] }],
  revokeToken: [OWNERS, { token: "Nightly" }, "not_found"],
  pageDesigns: [MEMBERS, { limit: 1 }],
  locateDesign: [MEMBERS, { slug }],
  resolveEdition: [MEMBERS, { slug, edition: "live" }],

  // Settings
  getRuleSettings: [MEMBERS, {}],
  getPolicy: [MEMBERS, {}],
  getRouterStatus: [MEMBERS, {}],
  setRouterMethod: [OWNERS, { method: "lexical" }],
  setEmbeddingFolder: [OWNERS, { folder: null }],
  downloadEmbeddingModel: [OWNERS, {}, "unavailable"],
  cancelPreparation: [OWNERS, {}],
  removeEmbeddingModel: [OWNERS, {}],
  tuneRule: [OWNERS, { rule: "secret", level: "off" }],
  setPolicy: [OWNERS, { approvals: 1 }],
  getRealTestPolicy: [MEMBERS, {}],
  setRealTestPolicy: [OWNERS, { policy: "always" }],
  listModels: [MEMBERS, {}],
  saveModel: [OWNERS, endpoint],
  setDefaultModel: [OWNERS, { id: null }],
  removeModel: [OWNERS, { id: "gone" }, "not_found"],
  testModel: [OWNERS, { ...endpoint, id: "gone" }, "not_found"],
  listOfferedModels: [OWNERS, { ...endpoint, id: "gone" }, "not_found"],

  // Targets
  listTargets: [MEMBERS, {}],
  checkGateway: [EDITORS, { target: "gone" }, "not_found"],
  suggestFolder: [OWNERS, {}],
  inspectFolder: [OWNERS, { address: "no/full/path" }, "invalid"],
  saveTarget: [OWNERS, { kind: "gateway", address: "ws://gateway.test" }],
  resolveTarget: [OWNERS, { given: "ws://gateway.test" }],
  setTargetRemoved: [OWNERS, { id: "gone", isRemoved: true }, "not_found"],

  // Prompt templates
  listTemplates: [MEMBERS, {}],
  saveTemplate: [EDITORS, { template: { ...blankTemplate(), name: "House style" } }],
  archiveTemplate: [EDITORS, { id: "none", archived: true }, "not_found"],

  // Routing gates
  surveyDraft: [MEMBERS, { slug, content: composeContent(fullAnswers()) }],
  listRejections: [MEMBERS, { slug }],
  editBoundary: [EDITORS, { slug, edit: { id: "moon", topic: "tides", prompts: [] } }],
  disputeCase: [EDITORS, { slug, prompt: "When is high water?", reason: "Hosts know tides." }],

  // The library
  getDashboard: [MEMBERS, {}],
  listDesigns: [MEMBERS, {}],
  getDesign: [MEMBERS, { slug }],
  findNamesakes: [MEMBERS, { name: slug }],
  getMcpSetup: [MEMBERS, {}],
  saveFiles: [EDITORS, { base: { slug, revision: 1 }, text: "Tides." }, "conflict"],
  exportDesigns: [MEMBERS, { slugs: [slug], to: "claude" }],
  changeSlug: [EDITORS, { slug, to: "ebb" }],
  duplicateDesign: [EDITORS, { slug }],
  archiveDesigns: [EDITORS, { slugs: [slug] }],
  unarchiveDesigns: [EDITORS, { slugs: [slug] }],
  addSamples: [EDITORS, {}],
  removeSamples: [EDITORS, {}],
  previewImport: [EDITORS, { files }],
  startImport: [EDITORS, { files }],
  "startImport, adopting": [OWNERS, { files, adopt: true }],
  applyImport: [EDITORS, []],

  // Installing
  planInstall: [EDITORS, { target: "gone", request: uninstall }, "not_found"],
  "planInstall, somewhere new": [
    OWNERS,
    { target: { name: "new", kind: "folder", address: "new", hosts: [] }, request: uninstall },
  ],
  applyInstall: [EDITORS, { target: "gone", request: uninstall }, "not_found"],
  listInstallations: [MEMBERS, {}],

  // Linked folders
  getStatus: [MEMBERS, {}],
  listDrift: [MEMBERS, {}],
  getDriftTexts: [MEMBERS, { target: "gone", path: "a.md" }, "not_found"],
  pullChanges: [EDITORS, { target: "gone" }, "not_found"],
  linkFolder: [OWNERS, { target: "gone" }, "not_found"],
  unlinkFolder: [OWNERS, { target: "gone" }, "not_found"],

  // The roster
  getRosterMap: [MEMBERS, {}],
  listOverlaps: [MEMBERS, {}],
  tryPrompt: [MEMBERS, { prompt: "When do we sail?" }],
  askModel: [EDITORS, { prompt: "When do we sail?" }, "unavailable"],
  recommendTeam: [MEMBERS, { task: "Plan a sailing." }],
  startTeam: [EDITORS, { task: "Plan a sailing.", picks: [{ slug, version: 1, seat: "tester" }] }],
  previewClause: [MEMBERS, { agent: slug, owner: otherSlug, topic: "winds" }, "not_found"],
  addClause: [EDITORS, { agent: slug, owner: otherSlug, topic: "winds" }, "not_found"],
  undoClause: [EDITORS, { agent: slug, owner: otherSlug, topic: "winds" }, "not_found"],

  // History
  listHistory: [MEMBERS, {}],
  listClusters: [MEMBERS, {}],
  getAnalysis: [MEMBERS, {}],
  startAnalysis: [EDITORS, {}],
  addHistory: [EDITORS, { files }],
  removeHistory: [EDITORS, { source: "log.csv" }, "not_found"],
  proposeRole: [EDITORS, { cluster: 1, confirmed: [] }, "not_found"],

  // Designing
  proposeDesign: [MEMBERS, { sentence: "Review pull requests for security problems." }],
  findExisting: [MEMBERS, { sentence: "Review pull requests for security problems." }],
  startFromBlueprint: [MEMBERS, { id: blueprintsIn("en")[0]?.id, language: "en" }],
  proposeTeam: [MEMBERS, { discovery: REFUND_REQUESTS }],
  startFromTemplate: [MEMBERS, { id: "sales", language: "en" }],
  getLibraryAgent: [MEMBERS, { slug, version: 1 }],
  listSkills: [MEMBERS, {}],
  verifySkill: [EDITORS, { id: "nowhere-to-be-found" }, "not_found"],
  allowSkillSource: [OWNERS, { source: "https://git.example.com/crew" }],
  createDesign: [EDITORS, { answers: fullAnswers(), confirmed: false }],
  createTeam: [EDITORS, { team: deskTeam(), confirmed: false }],

  // The marketplace
  listMarketplaceChoices: [MEMBERS, {}],
  planMarketplace: [EDITORS, {}, "not_found"],
  "planMarketplace, in any folder": [OWNERS, { place: { folder: "/nowhere" } }, "not_found"],
  packMarketplace: [EDITORS, {}, "not_found"],
  writeMarketplace: [EDITORS, { place: { target: "nowhere" } }, "not_found"],

  // The catalog
  listCapabilities: [MEMBERS, {}],
  getCatalog: [MEMBERS, {}],
  listUsers: [MEMBERS, { id: "Read" }],
  listDataSources: [MEMBERS, {}],
  getFormula: [MEMBERS, { name: "lead_score" }],
  getSkillSpec: [MEMBERS, { name: "tides" }, "not_found"],
  saveFormula: [EDITORS, { formula: LEAD_SCORE }],
  saveSkillSpec: [EDITORS, { spec: TIDES_SPEC }],
  setEntryArchived: [EDITORS, { kind: "formula", name: "fee", isArchived: true }, "not_found"],
  "setEntryArchived, of a server": [
    OWNERS,
    { kind: "server", name: "harbour", isArchived: false },
    "not_found",
  ],
  getServer: [OWNERS, { name: "harbour" }, "not_found"],
  saveServer: [OWNERS, { name: "harbour", address: HARBOUR_COMMAND, secrets: [], dataSource: "" }],
  refreshServer: [OWNERS, { name: "harbour" }, "not_found"],
  saveDataSource: [OWNERS, { source: { title: "Tides", description: "", hosts: [] } }],
  addSkillFolder: [OWNERS, { folder: "~/skills" }, "not_found"],

  // The draft
  addCases: [
    EDITORS,
    { slug, file: { path: "cases.csv", bytes: Buffer.from("input,contains\nHello,Hi\n") } },
  ],
  getDraft: [DRAFT_READERS, { slug }],
  saveDraft: [
    DRAFT_WRITERS,
    ({ draft }) => ({
      slug,
      baseRevision: draft.revision,
      content: replacing(draft.content, "Plans", "Books"),
    }),
  ],
  resolveConflict: [
    DRAFT_WRITERS,
    ({ draft }) => ({ slug, id: draft.conflicts[0]?.id, choice: "kept" }),
  ],
  recheckDrafts: [EDITORS, [{ slug }]],
  admitReader: [READERS, { slug }],
  moveReader: [READERS, { slug, seat: "", where: { label: "Source", field: null } }],

  // Versions
  listVersions: [MEMBERS, { slug }],
  getVersion: [MEMBERS, { slug, version: 1 }],
  getConsequences: [MEMBERS, { slug, version: 3 }],
  buildVersion: [EDITORS, { slug: otherSlug }],
  restoreVersion: [EDITORS, { slug, version: 1 }],
  evaluateDesign: [EDITORS, { slug, version: 3 }],
  publishVersion: [EDITORS, { slug, version: 3 }],
  rollBack: [EDITORS, { slug, version: 1 }],

  // Tests
  startEvaluation: [EDITORS, { slug, version: 3 }],
  debugDesign: [EDITORS, { slug, input: "When is high water?" }],
  draftWithModel: [
    EDITORS,
    { subject: { kind: "team", team: {}, member: null }, task: { kind: "cases" } },
    "unavailable",
  ],
  recordOutputs: [EDITORS, { slug, outputs: [{ text: "At six." }] }, "invalid"],
  getTestResults: [MEMBERS, { slug }],
  getTestRun: [MEMBERS, { slug, run: 1 }, "not_found"],
  getTranscript: [MEMBERS, { slug, run: 1, caseId: "high-water" }, "not_found"],

  // Jobs
  getJob: [MEMBERS, ofJob],
  cancelJob: [EDITORS, ofJob],
  startBulkJob: [EDITORS, { kind: "publish", slugs: [slug] }],

  // Many designs at once
  countFindings: [MEMBERS, {}],
  listFixable: [MEMBERS, { among: "agent" }],
  previewFix: [MEMBERS, { slug }],
  listTags: [MEMBERS, {}],
  proposeCasesFor: [MEMBERS, { slugs: [slug] }],
  countSharedNames: [MEMBERS, {}],
  proposeRenames: [MEMBERS, {}],
  weighOverlaps: [MEMBERS, {}],
  exportOwnFormats: [MEMBERS, { slugs: [slug], edition: "draft" }],
  startEdits: [EDITORS, { edits: [{ slug, edit: { kind: "fix" } }] }],
  editDraft: [EDITORS, { slug, revision: 1, edit: { kind: "fix" } }, "conflict"],
  startUndo: [EDITORS, ofJob, "invalid"],
  undoEdit: [EDITORS, { slug, revision: 1 }, "conflict"],

  // Sharing. To those who hold no link, the first two answer as they do for a dead one.
  getSharedPage: [ANYONE, {}, "not_found"],
  joinAsGuest: [but(ANYONE, "guest to view"), { name: "Guest" }, "not_found", "conflict"],
  getNetworkAddress: [OWNERS, {}],
  listLinks: [EDITORS, { slug }],
  createLink: [EDITORS, { slug, access: "edit" }],
  revokeLink: [EDITORS, ({ link }) => link],

  // Threads
  listThreads: [but(READERS, "guest to view"), { slug }],
  countThreads: [MEMBERS, { slug }],
  startThread: [DRAFT_COMMENTERS, { slug, version: null, anchor, remark }],
  "startThread, on version 1": [
    [...REVIEWERS, "guest of version 1"],
    { slug, version: 1, anchor, remark },
  ],
  "startThread, on version 2": [REVIEWERS, { slug, version: 2, anchor, remark }],
  replyToThread: [COMMENTERS, ofThread],
  editComment: [
    COMMENTERS,
    (scene, actor) => ({ ...ofThread(scene, actor), body: "Why?" }),
    "invalid",
  ],
  deleteComment: [COMMENTERS, ofThread, "invalid"],
  resolveThread: [COMMENTERS, ofThread],
  applySuggestion: [DRAFT_WRITERS, ofThread],

  // Reviews
  getQueue: [MEMBERS, {}],
  getReview: [MEMBERS, ofReview],
  listEndedReviews: [MEMBERS, {}],
  decideReview: [REVIEWERS, ({ review }) => ({ review, version: 3, kind: "approved" })],
  listCandidates: [EDITORS, { slug }],
  requestReview: [
    EDITORS,
    ({ callers }) => ({ slug: otherSlug, reviewers: [callers.reviewer.id] }),
  ],
  addReviewers: [EDITORS, ({ review, callers }) => ({ review, reviewers: [callers.reviewer.id] })],
  updateReview: [EDITORS, ofReview],
  withdrawReview: [EDITORS, ofReview],

  // The inbox and the audit log
  listInbox: [MEMBERS, { page: 1 }],
  countInbox: [MEMBERS, {}],
  markRead: [MEMBERS, { upTo: 100 }],
  listAuditLog: [OWNERS, {}],
  listAuditChoices: [OWNERS, {}],
  exportAuditLog: [OWNERS, { format: "csv" }],
  backUpStudio: [OWNERS, { file: "." }, "invalid"],
  downloadBackup: [OWNERS, {}],
};
