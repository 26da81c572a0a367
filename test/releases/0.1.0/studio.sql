PRAGMA foreign_keys=OFF;
BEGIN;
CREATE TABLE _migrations (name TEXT PRIMARY KEY, sha TEXT NOT NULL);
CREATE TABLE "Actor" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "name" TEXT NOT NULL
, "removedAt" DATETIME);
CREATE TABLE "Design" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "slug" TEXT NOT NULL,
    "liveVersionId" TEXT,
    "liveName" TEXT,
    "sourcePath" TEXT,
    "importedContent" TEXT,
    "importedHash" TEXT,
    "importedName" TEXT,
    "sample" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "archivedAt" DATETIME, "extraction" TEXT,
    CONSTRAINT "Design_liveVersionId_fkey" FOREIGN KEY ("liveVersionId") REFERENCES "Version" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "FormerSlug" (
    "slug" TEXT NOT NULL PRIMARY KEY,
    "designId" TEXT NOT NULL,
    CONSTRAINT "FormerSlug_designId_fkey" FOREIGN KEY ("designId") REFERENCES "Design" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "Draft" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "designId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,
    "filesHash" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "division" TEXT,
    "color" TEXT,
    "tags" TEXT NOT NULL,
    "errors" INTEGER NOT NULL,
    "warnings" INTEGER NOT NULL,
    "updatedAt" DATETIME NOT NULL, "isStale" BOOLEAN NOT NULL DEFAULT false, "findings" TEXT,
    CONSTRAINT "Draft_designId_fkey" FOREIGN KEY ("designId") REFERENCES "Design" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "DraftRevision" (
    "designId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "content" TEXT NOT NULL,

    PRIMARY KEY ("designId", "revision"),
    CONSTRAINT "DraftRevision_designId_fkey" FOREIGN KEY ("designId") REFERENCES "Design" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "SaveReceipt" (
    "designId" TEXT NOT NULL,
    "baseRevision" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "conflicted" BOOLEAN NOT NULL,

    PRIMARY KEY ("designId", "baseRevision", "hash"),
    CONSTRAINT "SaveReceipt_designId_fkey" FOREIGN KEY ("designId") REFERENCES "Design" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "Conflict" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "designId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "resolvedAt" DATETIME,
    "kept" TEXT NOT NULL,
    "incoming" TEXT NOT NULL,
    CONSTRAINT "Conflict_designId_fkey" FOREIGN KEY ("designId") REFERENCES "Design" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "Version" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "designId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "authorId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "content" TEXT NOT NULL, "basedOnId" TEXT, "source" TEXT,
    CONSTRAINT "Version_designId_fkey" FOREIGN KEY ("designId") REFERENCES "Design" ("id") ON DELETE RESTRICT ON UPDATE RESTRICT,
    CONSTRAINT "Version_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Actor" ("id") ON DELETE RESTRICT ON UPDATE RESTRICT
);
CREATE TABLE "Evaluation" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "versionId" TEXT NOT NULL,
    "verdict" TEXT,
    "evidence" TEXT NOT NULL,
    "actorId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "judged" TEXT NOT NULL,
    "gates" TEXT NOT NULL, "routing" TEXT,
    CONSTRAINT "Evaluation_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "Version" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Evaluation_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "Release" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "kind" TEXT NOT NULL,
    "actorId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Release_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "ReleaseItem" (
    "releaseId" INTEGER NOT NULL,
    "versionId" TEXT NOT NULL,

    PRIMARY KEY ("releaseId", "versionId"),
    CONSTRAINT "ReleaseItem_releaseId_fkey" FOREIGN KEY ("releaseId") REFERENCES "Release" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "ReleaseItem_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "Version" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "Job" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "total" INTEGER NOT NULL,
    "done" INTEGER NOT NULL DEFAULT 0,
    "error" TEXT,
    "leaseHolder" TEXT,
    "leaseUntil" DATETIME,
    "actorId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Job_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "JobItem" (
    "jobId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "outcome" TEXT,
    "input" TEXT,

    PRIMARY KEY ("jobId", "position"),
    CONSTRAINT "JobItem_jobId_fkey" FOREIGN KEY ("jobId") REFERENCES "Job" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "AuditEvent" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "action" TEXT NOT NULL,
    "actorId" TEXT NOT NULL,
    "designId" TEXT,
    "detail" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "AuditEvent_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "AuditEvent_designId_fkey" FOREIGN KEY ("designId") REFERENCES "Design" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);
CREATE TABLE "Setting" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);
CREATE VIRTUAL TABLE "search" USING fts5(
    name, description, tags, body,
    content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
);
CREATE TABLE "DraftPin" (
    "designId" TEXT NOT NULL,
    "slug" TEXT NOT NULL,
    "version" INTEGER NOT NULL,

    PRIMARY KEY ("designId", "slug", "version"),
    CONSTRAINT "DraftPin_designId_fkey" FOREIGN KEY ("designId") REFERENCES "Design" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "ShareLink" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "token" TEXT NOT NULL,
    "designId" TEXT NOT NULL,
    "version" INTEGER,
    "access" TEXT NOT NULL,
    "creatorId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" DATETIME,
    "revokedAt" DATETIME,
    CONSTRAINT "ShareLink_designId_fkey" FOREIGN KEY ("designId") REFERENCES "Design" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "ShareLink_creatorId_fkey" FOREIGN KEY ("creatorId") REFERENCES "Actor" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "Guest" (
    "actorId" TEXT NOT NULL PRIMARY KEY,
    "linkId" TEXT NOT NULL,
    "secretHash" TEXT NOT NULL, "memberId" TEXT,
    CONSTRAINT "Guest_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Guest_linkId_fkey" FOREIGN KEY ("linkId") REFERENCES "ShareLink" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "Review" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "designId" TEXT NOT NULL,
    "requesterId" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "ending" TEXT,
    "endedAt" DATETIME,
    CONSTRAINT "Review_designId_fkey" FOREIGN KEY ("designId") REFERENCES "Design" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Review_requesterId_fkey" FOREIGN KEY ("requesterId") REFERENCES "Actor" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "ReviewItem" (
    "reviewId" INTEGER NOT NULL,
    "versionId" TEXT NOT NULL,

    PRIMARY KEY ("reviewId", "versionId"),
    CONSTRAINT "ReviewItem_reviewId_fkey" FOREIGN KEY ("reviewId") REFERENCES "Review" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "ReviewItem_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "Version" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "ReviewRequest" (
    "reviewId" INTEGER NOT NULL,
    "actorId" TEXT NOT NULL,

    PRIMARY KEY ("reviewId", "actorId"),
    CONSTRAINT "ReviewRequest_reviewId_fkey" FOREIGN KEY ("reviewId") REFERENCES "Review" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "ReviewRequest_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "Decision" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "reviewId" INTEGER NOT NULL,
    "actorId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "versionIds" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Decision_reviewId_fkey" FOREIGN KEY ("reviewId") REFERENCES "Review" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Decision_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "Thread" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "designId" TEXT NOT NULL,
    "version" INTEGER,
    "linkId" TEXT,
    "anchor" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "resolvedAt" DATETIME,
    CONSTRAINT "Thread_designId_fkey" FOREIGN KEY ("designId") REFERENCES "Design" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "Comment" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "threadId" TEXT NOT NULL,
    "authorId" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "suggestion" TEXT,
    "appliedAt" DATETIME,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP, "editedAt" DATETIME,
    CONSTRAINT "Comment_threadId_fkey" FOREIGN KEY ("threadId") REFERENCES "Thread" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Comment_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Actor" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "Notification" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "recipientId" TEXT NOT NULL,
    "senderId" TEXT NOT NULL,
    "designId" TEXT NOT NULL,
    "notice" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "readAt" DATETIME,
    CONSTRAINT "Notification_recipientId_fkey" FOREIGN KEY ("recipientId") REFERENCES "Actor" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Notification_senderId_fkey" FOREIGN KEY ("senderId") REFERENCES "Actor" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Notification_designId_fkey" FOREIGN KEY ("designId") REFERENCES "Design" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "User" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "emailVerified" BOOLEAN NOT NULL DEFAULT false,
    "image" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "User_id_fkey" FOREIGN KEY ("id") REFERENCES "Actor" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "Session" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "token" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    "ipAddress" TEXT,
    "userAgent" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "Session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE "Account" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "providerId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "password" TEXT,
    "accessToken" TEXT,
    "refreshToken" TEXT,
    "idToken" TEXT,
    "accessTokenExpiresAt" DATETIME,
    "refreshTokenExpiresAt" DATETIME,
    "scope" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "Account_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE "Verification" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "identifier" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL
);
CREATE TABLE "Invitation" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "tokenHash" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "creatorId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "Invitation_creatorId_fkey" FOREIGN KEY ("creatorId") REFERENCES "Actor" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "TestRun" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "jobId" TEXT NOT NULL,
    "parentJobId" TEXT,
    "versionId" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "model" TEXT,
    "fingerprints" TEXT NOT NULL,
    "tokenCap" INTEGER NOT NULL,
    "concurrency" INTEGER NOT NULL,
    "finishedAt" DATETIME,
    "evaluationId" INTEGER,
    CONSTRAINT "TestRun_jobId_fkey" FOREIGN KEY ("jobId") REFERENCES "Job" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "TestRun_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "Version" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "TestResult" (
    "runId" INTEGER NOT NULL,
    "caseId" TEXT NOT NULL,
    "record" TEXT NOT NULL,
    "transcript" TEXT,

    PRIMARY KEY ("runId", "caseId"),
    CONSTRAINT "TestResult_runId_fkey" FOREIGN KEY ("runId") REFERENCES "TestRun" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "HistoryEntry" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "hash" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "task" TEXT NOT NULL,
    "prompt" TEXT NOT NULL,
    "agent" TEXT,
    "skills" TEXT NOT NULL,
    "contextTokens" INTEGER,
    "gapNote" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE TABLE "PromptTemplate" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "revision" INTEGER NOT NULL,
    "definition" TEXT NOT NULL,
    "updatedAt" DATETIME NOT NULL,
    "archivedAt" DATETIME
);
CREATE TABLE "CatalogEntry" (
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "content" TEXT NOT NULL,
    "archivedAt" DATETIME,

    PRIMARY KEY ("kind", "name")
);
CREATE TABLE "ModelEndpoint" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "provider" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "modelId" TEXT NOT NULL,
    "key" TEXT,
    "timeoutSeconds" INTEGER NOT NULL,
    "isDefault" BOOLEAN
);
CREATE TABLE "ApiToken" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "secretHash" TEXT NOT NULL,
    "scopes" TEXT NOT NULL,
    "makerId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" DATETIME,
    "revokedAt" DATETIME,
    "lastUsedAt" DATETIME,
    CONSTRAINT "ApiToken_id_fkey" FOREIGN KEY ("id") REFERENCES "Actor" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "ApiToken_makerId_fkey" FOREIGN KEY ("makerId") REFERENCES "Actor" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "HistoryAnalysis" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "findings" TEXT NOT NULL
);
CREATE TABLE "Target" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "hosts" TEXT NOT NULL,
    "isLinked" BOOLEAN NOT NULL DEFAULT false,
    "token" TEXT,
    "deviceKey" TEXT,
    "originals" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "archivedAt" DATETIME
);
CREATE TABLE "Installation" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "targetId" TEXT NOT NULL,
    "designId" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "versionId" TEXT,
    "contentHash" TEXT NOT NULL,
    "isCurrent" BOOLEAN,
    "actorId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "detail" TEXT NOT NULL,
    "files" TEXT NOT NULL,
    CONSTRAINT "Installation_targetId_fkey" FOREIGN KEY ("targetId") REFERENCES "Target" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Installation_designId_fkey" FOREIGN KEY ("designId") REFERENCES "Design" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Installation_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "Version" ("id") ON DELETE SET NULL ON UPDATE RESTRICT,
    CONSTRAINT "Installation_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE TABLE "GatewayClaim" (
    "targetId" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "claim" TEXT NOT NULL,

    PRIMARY KEY ("targetId", "agentId"),
    CONSTRAINT "GatewayClaim_targetId_fkey" FOREIGN KEY ("targetId") REFERENCES "Target" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
INSERT INTO "_migrations" VALUES ('0001_studio', 'e875c8b1c055f40cfec5a4ca5ebc97c76fae159c85e51463feac8cc15229c087');
INSERT INTO "_migrations" VALUES ('0002_teamwork', '3a5fe06e90ccf02ad53a67ee3267f00b0d8a28308b7c91895854fc1d0a7f093e');
INSERT INTO "_migrations" VALUES ('0003_accounts', 'c89e6483ab98bc63442fc01fa726134bb62fd60ff8658331a5b10ff4c64870d7');
INSERT INTO "_migrations" VALUES ('0004_stale_drafts', '7d0d70a38bd1d65d9eb6d387e63b9aad3770dc98460d8656cee2aaedcba6ee81');
INSERT INTO "_migrations" VALUES ('0005_routing_and_workshop', '74bee93cd825b2abbfb911a751d3865f6bfbf8aa05a1ed7a6bc18c50dedc9b9c');
INSERT INTO "_migrations" VALUES ('0006_shipping', 'c68c45d079536e7cf436e170bc5421c1cb5ed00a663a16f811a1776eaa3bc88a');
INSERT INTO "Actor" VALUES ('local-owner', 'person', 'owner', 'Founder', NULL);
INSERT INTO "Actor" VALUES ('57d4d45b-f581-45d8-b25d-362b6283cc08', 'person', 'owner', 'Owner', NULL);
INSERT INTO "Actor" VALUES ('04ffbe7d-6bff-48ec-930b-51b5d3026e50', 'person', 'editor', 'Editor', NULL);
INSERT INTO "Actor" VALUES ('8d5941bf-3f16-4154-9cba-d4ef33518723', 'person', 'reviewer', 'Reviewer', NULL);
INSERT INTO "Actor" VALUES ('9066d7ea-cec8-4218-a135-8169b38d23f5', 'person', 'viewer', 'Viewer', NULL);
INSERT INTO "Actor" VALUES ('ecf7d423-f99f-42fc-8b08-987bf65e99b4', 'guest', 'viewer', 'Guest', NULL);
INSERT INTO "Actor" VALUES ('84b45228-95a5-41d6-86a5-d42850cf68e1', 'guest', 'viewer', 'Guest', NULL);
INSERT INTO "Actor" VALUES ('4c75e74d-2859-4b99-8cf3-7d107f8068d4', 'guest', 'viewer', 'Guest', NULL);
INSERT INTO "Actor" VALUES ('1bedc6ac-046c-430c-8541-a8690aca4418', 'guest', 'viewer', 'Guest', NULL);
INSERT INTO "Actor" VALUES ('b889ec6e-421b-4e11-8c1f-5025585d4b42', 'token', 'viewer', 'Nightly', NULL);
INSERT INTO "Design" VALUES ('01a2cb3a-e083-7c12-aa8b-80f999930d57', 'agent', 'tides', '01a2cb3a-e49e-7bda-a5f4-5ea89791083e', 'tides', 'crew/tides.md', '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/tides.md","text":"---\nname: tides\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in UTC.\n","encoding":"utf-8"}],"sidecar":{}}', 'cae42f8aba3ec8e3462af4981f47180e04e9314e85a2ddae03ddd5558946b5fc', 'tides', 0, '2026-12-31T08:32:43.215+00:00', NULL, NULL);
INSERT INTO "Design" VALUES ('01a2cb3a-e083-77b8-9976-952628b9451a', 'agent', 'buoys', NULL, NULL, 'crew/buoys.md', '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/buoys.md","text":"---\nname: buoys\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in UTC.\n","encoding":"utf-8"}],"sidecar":{}}', 'eaeed28890264bccd9891879eb2665ed8ee803a314307992e335ff03c9604ade', 'buoys', 0, '2026-12-31T08:32:43.215+00:00', NULL, NULL);
INSERT INTO "Design" VALUES ('01a2cb3a-e7b4-7352-91db-3cd846f58f74', 'agent', 'charts', '01a2cb3a-e7d0-7a84-a58c-bf4e16b5bb15', NULL, 'crew/haitu.md', '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/haitu.md","text":"---\r\nname: haitu\r\ndescription: 核对海图。需要海图时使用。\r\n---\r\n\r\n你核对海图。\r\n","encoding":"utf-16le-bom"}],"sidecar":{}}', 'df43af192cb10dfbe758ce827257f801f67764e5c6fa78b05cdd65f5558bafec', 'haitu', 0, '2026-12-31T08:32:44.992+00:00', '2026-12-31T08:32:45.036+00:00', NULL);
INSERT INTO "Design" VALUES ('e85e9997-f919-4d3a-b1f1-7dc479da52ff', 'team', 'tides-team', NULL, NULL, NULL, NULL, NULL, NULL, 0, '2026-12-31T08:32:45.087+00:00', NULL, NULL);
INSERT INTO "Design" VALUES ('01a2cb3a-e981-721f-a10a-810db88bb746', 'team', 'refund-desk', NULL, NULL, 'teams/refund-desk.muster.yaml', '{"schemaVersion":1,"kind":"team","format":"muster","files":[{"path":"refund-desk.muster.yaml","text":"muster: 1\nkind: team\nname: Refund Desk\ndescription: Checks refund requests and pays those that are due.\ncoordinator: desk\nmission: Every request is answered within a day.\nmembers:\n  - id: checker\n    role: Checker\n    description: Checks a request against the refund policy.\n    tools:\n      allow: [Read, Grep]\n    handoffs:\n      - condition: refund.due == true\n        target: desk\n        data: [refund.amount]\n    soul: |-\n      ## Personality\n\n      Exact.\n\n      ## Working Style\n\n      Reads twice.\n\n      ## Principles\n\n      - Cite the clause\n    prompt: |-\n      # Checker\n\n      Compare the request with the policy.\n\n  - id: desk\n    role: Front Desk\n    roleType: coordinator\n    description: Routes each refund request to the right member.\n    tools:\n      allow: [Read]\n    handoffs:\n      - condition: otherwise\n        target: checker\n      - condition: refund.due == true\n        target: payer\n    prompt: |-\n      # Front Desk\n\n      Route each request.\n\n  - id: payer\n    role: Payer\n    description: Records the payment of a refund that is due.\n    tools:\n      allow: [Read, Write]\n    escalations:\n      - condition: refund.amount > 500\n        channel: slack\n        slaMinutes: 30\n    prompt: |-\n      # Payer\n\n      Record the payment.\n","encoding":"utf-8"}],"sidecar":{}}', '8a21bf2938cd2e9e68e6024333ad52f14e8a3d4df317152d0ef44f6ca03037b8', 'Refund Desk', 0, '2026-12-31T08:32:45.447+00:00', NULL, NULL);
INSERT INTO "FormerSlug" VALUES ('haitu', '01a2cb3a-e7b4-7352-91db-3cd846f58f74');
INSERT INTO "Draft" VALUES (1, '01a2cb3a-e083-7c12-aa8b-80f999930d57', 3, 'd078b8c4823ca8567781aa47e5e22086824d7336e3a167cdfe8abdf0c00d8d35', '60696f4d5e46b0ecfc6e5fa01cdf8a0cae64da9b3728890c652605123e47a63e', 'claude', 'tides', 'Plans sailings. Use when a crew asks for a departure time.', NULL, 'blue', '[]', 0, 0, '2026-12-31T08:32:44.239+00:00', 0, '[]');
INSERT INTO "Draft" VALUES (2, '01a2cb3a-e083-77b8-9976-952628b9451a', 2, '37e4e5ac2d5b81d59dbcb3a782f8547368569acdea2dbdea563f69f87b5627f2', 'eaeed28890264bccd9891879eb2665ed8ee803a314307992e335ff03c9604ade', 'claude', 'buoys', 'Plans sailings. Use when a crew asks for a departure time.', NULL, 'blue', '[]', 0, 0, '2026-12-31T08:32:45.120+00:00', 0, '[]');
INSERT INTO "Draft" VALUES (7, '01a2cb3a-e7b4-7352-91db-3cd846f58f74', 1, '3d446a6dae00029a8c4b7c3eb266dcfa4ee36026889c68498bf803703c4f6993', 'df43af192cb10dfbe758ce827257f801f67764e5c6fa78b05cdd65f5558bafec', 'claude', 'haitu', '核对海图。需要海图时使用。', NULL, NULL, '[]', 1, 0, '2026-12-31T08:32:45.000+00:00', 0, '[{"rule":"encoding","severity":"error","fix":"safe"}]');
INSERT INTO "Draft" VALUES (9, 'e85e9997-f919-4d3a-b1f1-7dc479da52ff', 1, '3e7955b220c17d6c484224aad9488c368b931cdd67dfdc814606a1feca137f91', '049023d480af508f7f478c2ee849adb9b21950d725e97cf4f2ac2a1878d90aa3', 'muster', 'tides-team', 'Plan a sailing.', NULL, NULL, '[]', 1, 5, '2026-12-31T08:32:45.098+00:00', 0, '[{"rule":"scenarios-missing","severity":"warning","fix":null},{"rule":"workers-missing","severity":"error","fix":null},{"rule":"schema-missing","severity":"warning","fix":null},{"rule":"criteria-missing","severity":"warning","fix":null},{"rule":"failure-modes-missing","severity":"warning","fix":null},{"rule":"no-path-to-human","severity":"warning","fix":null}]');
INSERT INTO "Draft" VALUES (11, '01a2cb3a-e981-721f-a10a-810db88bb746', 1, 'c521404fb0d60fbef7d0f601d775ae6047d372ac75c133325e06fa2b4f6841c4', '8a21bf2938cd2e9e68e6024333ad52f14e8a3d4df317152d0ef44f6ca03037b8', 'muster', 'Refund Desk', 'Checks refund requests and pays those that are due.', NULL, NULL, '[]', 0, 10, '2026-12-31T08:32:45.459+00:00', 0, '[{"rule":"scenarios-missing","severity":"warning","fix":null},{"rule":"schema-missing","severity":"warning","fix":null},{"rule":"criteria-missing","severity":"warning","fix":null},{"rule":"failure-modes-missing","severity":"warning","fix":null}]');
INSERT INTO "DraftRevision" VALUES ('01a2cb3a-e083-7c12-aa8b-80f999930d57', 1, '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/tides.md","text":"---\nname: tides\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in UTC.\n","encoding":"utf-8"}],"sidecar":{"triggerCases":[{"id":"get-5o1zbf","prompt":"Ask tides","shouldTrigger":true,"confirmed":true},{"id":"get-1np55r3","prompt":"Is tides there?","shouldTrigger":true,"confirmed":true},{"id":"get-1m5y4mb","prompt":"Over to tides, please","shouldTrigger":true,"confirmed":true},{"id":"not-gdl1ae","prompt":"Bake rye bread","shouldTrigger":false,"confirmed":true},{"id":"not-mmvu6a","prompt":"Restring my violin","shouldTrigger":false,"confirmed":true},{"id":"not-mdlkq0","prompt":"Prune the roses","shouldTrigger":false,"confirmed":true}]}}');
INSERT INTO "DraftRevision" VALUES ('01a2cb3a-e083-77b8-9976-952628b9451a', 1, '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/buoys.md","text":"---\nname: buoys\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in UTC.\n","encoding":"utf-8"}],"sidecar":{"triggerCases":[{"id":"get-cvi3zo","prompt":"Ask buoys","shouldTrigger":true,"confirmed":true},{"id":"get-1k2abji","prompt":"Is buoys there?","shouldTrigger":true,"confirmed":true},{"id":"get-1rqtpig","prompt":"Over to buoys, please","shouldTrigger":true,"confirmed":true},{"id":"not-gdl1ae","prompt":"Bake rye bread","shouldTrigger":false,"confirmed":true},{"id":"not-mmvu6a","prompt":"Restring my violin","shouldTrigger":false,"confirmed":true},{"id":"not-mdlkq0","prompt":"Prune the roses","shouldTrigger":false,"confirmed":true}]}}');
INSERT INTO "DraftRevision" VALUES ('01a2cb3a-e083-7c12-aa8b-80f999930d57', 2, '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/tides.md","text":"---\nname: tides\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in GMT.\n","encoding":"utf-8"}],"sidecar":{"triggerCases":[{"id":"get-5o1zbf","prompt":"Ask tides","shouldTrigger":true,"confirmed":true},{"id":"get-1np55r3","prompt":"Is tides there?","shouldTrigger":true,"confirmed":true},{"id":"get-1m5y4mb","prompt":"Over to tides, please","shouldTrigger":true,"confirmed":true},{"id":"not-gdl1ae","prompt":"Bake rye bread","shouldTrigger":false,"confirmed":true},{"id":"not-mmvu6a","prompt":"Restring my violin","shouldTrigger":false,"confirmed":true},{"id":"not-mdlkq0","prompt":"Prune the roses","shouldTrigger":false,"confirmed":true}]}}');
INSERT INTO "DraftRevision" VALUES ('01a2cb3a-e083-7c12-aa8b-80f999930d57', 3, '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/tides.md","text":"---\nname: tides\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in BST.\n","encoding":"utf-8"}],"sidecar":{"triggerCases":[{"id":"get-5o1zbf","prompt":"Ask tides","shouldTrigger":true,"confirmed":true},{"id":"get-1np55r3","prompt":"Is tides there?","shouldTrigger":true,"confirmed":true},{"id":"get-1m5y4mb","prompt":"Over to tides, please","shouldTrigger":true,"confirmed":true},{"id":"not-gdl1ae","prompt":"Bake rye bread","shouldTrigger":false,"confirmed":true},{"id":"not-mmvu6a","prompt":"Restring my violin","shouldTrigger":false,"confirmed":true},{"id":"not-mdlkq0","prompt":"Prune the roses","shouldTrigger":false,"confirmed":true}]}}');
INSERT INTO "DraftRevision" VALUES ('01a2cb3a-e7b4-7352-91db-3cd846f58f74', 1, '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/haitu.md","text":"---\r\nname: haitu\r\ndescription: 核对海图。需要海图时使用。\r\n---\r\n\r\n你核对海图。\r\n","encoding":"utf-16le-bom"}],"sidecar":{}}');
INSERT INTO "DraftRevision" VALUES ('e85e9997-f919-4d3a-b1f1-7dc479da52ff', 1, '{"schemaVersion":1,"kind":"team","format":"muster","files":[{"path":"tides-team.muster.yaml","text":"muster: 1\nkind: team\nname: tides-team\ndescription: Plan a sailing.\nowner: Owner\ncreated: \"2026-12-31T08:32:45Z\"\nupdated: \"2026-12-31T08:32:45Z\"\npattern: pipeline\ncoordinator: tides\nmission: Plan a sailing.\nmembers:\n  - id: tides\n    role: Tides\n    roleType: coordinator\n    description: Plans sailings. Use when a crew asks for a departure time.\n    library:\n      slug: tides\n      version: 1\n    tools:\n      allow: [Read, Grep]\n    color: blue\n    triggers:\n      - value: task_received\n    prompt: |-\n      You read tide tables.\n\n      Give times in UTC.\n","encoding":"utf-8"}],"sidecar":{}}');
INSERT INTO "DraftRevision" VALUES ('01a2cb3a-e083-77b8-9976-952628b9451a', 2, '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/buoys.md","text":"---\nname: buoys\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in UTC.\n","encoding":"utf-8"}],"sidecar":{"triggerCases":[{"id":"get-cvi3zo","prompt":"Ask buoys","shouldTrigger":true,"confirmed":true},{"id":"get-1k2abji","prompt":"Is buoys there?","shouldTrigger":true,"confirmed":true},{"id":"get-1rqtpig","prompt":"Over to buoys, please","shouldTrigger":true,"confirmed":true},{"id":"not-gdl1ae","prompt":"Bake rye bread","shouldTrigger":false,"confirmed":true},{"id":"not-mmvu6a","prompt":"Restring my violin","shouldTrigger":false,"confirmed":true},{"id":"not-mdlkq0","prompt":"Prune the roses","shouldTrigger":false,"confirmed":true}],"behaviourCases":[{"id":"case-1li1qfn","input":"When is high water?","assertions":[{"kind":"contains","text":"six"}]}]}}');
INSERT INTO "DraftRevision" VALUES ('01a2cb3a-e981-721f-a10a-810db88bb746', 1, '{"schemaVersion":1,"kind":"team","format":"muster","files":[{"path":"refund-desk.muster.yaml","text":"muster: 1\nkind: team\nname: Refund Desk\ndescription: Checks refund requests and pays those that are due.\ncoordinator: desk\nmission: Every request is answered within a day.\nmembers:\n  - id: checker\n    role: Checker\n    description: Checks a request against the refund policy.\n    tools:\n      allow: [Read, Grep]\n    handoffs:\n      - condition: refund.due == true\n        target: desk\n        data: [refund.amount]\n    soul: |-\n      ## Personality\n\n      Exact.\n\n      ## Working Style\n\n      Reads twice.\n\n      ## Principles\n\n      - Cite the clause\n    prompt: |-\n      # Checker\n\n      Compare the request with the policy.\n\n  - id: desk\n    role: Front Desk\n    roleType: coordinator\n    description: Routes each refund request to the right member.\n    tools:\n      allow: [Read]\n    handoffs:\n      - condition: otherwise\n        target: checker\n      - condition: refund.due == true\n        target: payer\n    prompt: |-\n      # Front Desk\n\n      Route each request.\n\n  - id: payer\n    role: Payer\n    description: Records the payment of a refund that is due.\n    tools:\n      allow: [Read, Write]\n    escalations:\n      - condition: refund.amount > 500\n        channel: slack\n        slaMinutes: 30\n    prompt: |-\n      # Payer\n\n      Record the payment.\n","encoding":"utf-8"}],"sidecar":{}}');
INSERT INTO "SaveReceipt" VALUES ('01a2cb3a-e083-7c12-aa8b-80f999930d57', 1, 'be555fdb1ab572e1c6c822f9b2852039ff37f84f5bde20472f1128b11faa3888', 2, 0);
INSERT INTO "SaveReceipt" VALUES ('01a2cb3a-e083-7c12-aa8b-80f999930d57', 2, 'd078b8c4823ca8567781aa47e5e22086824d7336e3a167cdfe8abdf0c00d8d35', 3, 0);
INSERT INTO "SaveReceipt" VALUES ('01a2cb3a-e083-7c12-aa8b-80f999930d57', 1, 'be5a0315f04b9fed0c766824ffda84f25e3a7a13868341e1697f3c004eedc5c1', 3, 1);
INSERT INTO "Conflict" VALUES ('ef73e733-06ea-4203-882b-9cb18f39a5c2', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '2026-12-31T08:32:44.741+00:00', NULL, '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/tides.md","text":"---\nname: tides\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in BST.\n","encoding":"utf-8"}],"sidecar":{"triggerCases":[{"id":"get-5o1zbf","prompt":"Ask tides","shouldTrigger":true,"confirmed":true},{"id":"get-1np55r3","prompt":"Is tides there?","shouldTrigger":true,"confirmed":true},{"id":"get-1m5y4mb","prompt":"Over to tides, please","shouldTrigger":true,"confirmed":true},{"id":"not-gdl1ae","prompt":"Bake rye bread","shouldTrigger":false,"confirmed":true},{"id":"not-mmvu6a","prompt":"Restring my violin","shouldTrigger":false,"confirmed":true},{"id":"not-mdlkq0","prompt":"Prune the roses","shouldTrigger":false,"confirmed":true}]}}', '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/tides.md","text":"---\nname: tides\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in CET.\n","encoding":"utf-8"}],"sidecar":{"triggerCases":[{"id":"get-5o1zbf","prompt":"Ask tides","shouldTrigger":true,"confirmed":true},{"id":"get-1np55r3","prompt":"Is tides there?","shouldTrigger":true,"confirmed":true},{"id":"get-1m5y4mb","prompt":"Over to tides, please","shouldTrigger":true,"confirmed":true},{"id":"not-gdl1ae","prompt":"Bake rye bread","shouldTrigger":false,"confirmed":true},{"id":"not-mmvu6a","prompt":"Restring my violin","shouldTrigger":false,"confirmed":true},{"id":"not-mdlkq0","prompt":"Prune the roses","shouldTrigger":false,"confirmed":true}]}}');
INSERT INTO "Version" VALUES ('01a2cb3a-e2d6-766f-b578-d78d74ae420a', '01a2cb3a-e083-7c12-aa8b-80f999930d57', 1, '16866a8856318e7fea60656d51c54def57a02f5bd8444241fb65993dae857cbd', 'tides', 'Plans sailings. Use when a crew asks for a departure time.', '', 'local-owner', '2026-12-31T08:32:43.734+00:00', '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/tides.md","text":"---\nname: tides\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in UTC.\n","encoding":"utf-8"}],"sidecar":{"triggerCases":[{"id":"get-5o1zbf","prompt":"Ask tides","shouldTrigger":true,"confirmed":true},{"id":"get-1np55r3","prompt":"Is tides there?","shouldTrigger":true,"confirmed":true},{"id":"get-1m5y4mb","prompt":"Over to tides, please","shouldTrigger":true,"confirmed":true},{"id":"not-gdl1ae","prompt":"Bake rye bread","shouldTrigger":false,"confirmed":true},{"id":"not-mmvu6a","prompt":"Restring my violin","shouldTrigger":false,"confirmed":true},{"id":"not-mdlkq0","prompt":"Prune the roses","shouldTrigger":false,"confirmed":true}]}}', NULL, NULL);
INSERT INTO "Version" VALUES ('01a2cb3a-e49e-7bda-a5f4-5ea89791083e', '01a2cb3a-e083-7c12-aa8b-80f999930d57', 2, 'be555fdb1ab572e1c6c822f9b2852039ff37f84f5bde20472f1128b11faa3888', 'tides', 'Plans sailings. Use when a crew asks for a departure time.', '', 'local-owner', '2026-12-31T08:32:44.190+00:00', '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/tides.md","text":"---\nname: tides\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in GMT.\n","encoding":"utf-8"}],"sidecar":{"triggerCases":[{"id":"get-5o1zbf","prompt":"Ask tides","shouldTrigger":true,"confirmed":true},{"id":"get-1np55r3","prompt":"Is tides there?","shouldTrigger":true,"confirmed":true},{"id":"get-1m5y4mb","prompt":"Over to tides, please","shouldTrigger":true,"confirmed":true},{"id":"not-gdl1ae","prompt":"Bake rye bread","shouldTrigger":false,"confirmed":true},{"id":"not-mmvu6a","prompt":"Restring my violin","shouldTrigger":false,"confirmed":true},{"id":"not-mdlkq0","prompt":"Prune the roses","shouldTrigger":false,"confirmed":true}]}}', NULL, NULL);
INSERT INTO "Version" VALUES ('01a2cb3a-e672-770f-a78c-32b087a3732f', '01a2cb3a-e083-7c12-aa8b-80f999930d57', 3, 'd078b8c4823ca8567781aa47e5e22086824d7336e3a167cdfe8abdf0c00d8d35', 'tides', 'Plans sailings. Use when a crew asks for a departure time.', '', 'local-owner', '2026-12-31T08:32:44.658+00:00', '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/tides.md","text":"---\nname: tides\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in BST.\n","encoding":"utf-8"}],"sidecar":{"triggerCases":[{"id":"get-5o1zbf","prompt":"Ask tides","shouldTrigger":true,"confirmed":true},{"id":"get-1np55r3","prompt":"Is tides there?","shouldTrigger":true,"confirmed":true},{"id":"get-1m5y4mb","prompt":"Over to tides, please","shouldTrigger":true,"confirmed":true},{"id":"not-gdl1ae","prompt":"Bake rye bread","shouldTrigger":false,"confirmed":true},{"id":"not-mmvu6a","prompt":"Restring my violin","shouldTrigger":false,"confirmed":true},{"id":"not-mdlkq0","prompt":"Prune the roses","shouldTrigger":false,"confirmed":true}]}}', NULL, NULL);
INSERT INTO "Version" VALUES ('01a2cb3a-e725-7a06-a45b-7627725d8b84', '01a2cb3a-e083-77b8-9976-952628b9451a', 1, 'c9e37530128bb7594d3b79c11e6a15dded01bfb31577d89df28644b9f184af65', 'buoys', 'Plans sailings. Use when a crew asks for a departure time.', '', 'local-owner', '2026-12-31T08:32:44.837+00:00', '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/buoys.md","text":"---\nname: buoys\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in UTC.\n","encoding":"utf-8"}],"sidecar":{"triggerCases":[{"id":"get-cvi3zo","prompt":"Ask buoys","shouldTrigger":true,"confirmed":true},{"id":"get-1k2abji","prompt":"Is buoys there?","shouldTrigger":true,"confirmed":true},{"id":"get-1rqtpig","prompt":"Over to buoys, please","shouldTrigger":true,"confirmed":true},{"id":"not-gdl1ae","prompt":"Bake rye bread","shouldTrigger":false,"confirmed":true},{"id":"not-mmvu6a","prompt":"Restring my violin","shouldTrigger":false,"confirmed":true},{"id":"not-mdlkq0","prompt":"Prune the roses","shouldTrigger":false,"confirmed":true}]}}', NULL, NULL);
INSERT INTO "Version" VALUES ('01a2cb3a-e7d0-7a84-a58c-bf4e16b5bb15', '01a2cb3a-e7b4-7352-91db-3cd846f58f74', 1, '3d446a6dae00029a8c4b7c3eb266dcfa4ee36026889c68498bf803703c4f6993', 'haitu', '核对海图。需要海图时使用。', 'Adopted at import', 'local-owner', '2026-12-31T08:32:45.008+00:00', '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/haitu.md","text":"---\r\nname: haitu\r\ndescription: 核对海图。需要海图时使用。\r\n---\r\n\r\n你核对海图。\r\n","encoding":"utf-16le-bom"}],"sidecar":{}}', NULL, NULL);
INSERT INTO "Version" VALUES ('01a2cb3a-e84c-7330-bbd7-12a9d0ffb088', '01a2cb3a-e083-77b8-9976-952628b9451a', 2, '37e4e5ac2d5b81d59dbcb3a782f8547368569acdea2dbdea563f69f87b5627f2', 'buoys', 'Plans sailings. Use when a crew asks for a departure time.', '', 'local-owner', '2026-12-31T08:32:45.132+00:00', '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/buoys.md","text":"---\nname: buoys\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in UTC.\n","encoding":"utf-8"}],"sidecar":{"triggerCases":[{"id":"get-cvi3zo","prompt":"Ask buoys","shouldTrigger":true,"confirmed":true},{"id":"get-1k2abji","prompt":"Is buoys there?","shouldTrigger":true,"confirmed":true},{"id":"get-1rqtpig","prompt":"Over to buoys, please","shouldTrigger":true,"confirmed":true},{"id":"not-gdl1ae","prompt":"Bake rye bread","shouldTrigger":false,"confirmed":true},{"id":"not-mmvu6a","prompt":"Restring my violin","shouldTrigger":false,"confirmed":true},{"id":"not-mdlkq0","prompt":"Prune the roses","shouldTrigger":false,"confirmed":true}],"behaviourCases":[{"id":"case-1li1qfn","input":"When is high water?","assertions":[{"kind":"contains","text":"six"}]}]}}', NULL, NULL);
INSERT INTO "Version" VALUES ('01a2cb3a-e99d-795b-a88b-a6b708e057ff', '01a2cb3a-e981-721f-a10a-810db88bb746', 1, 'c521404fb0d60fbef7d0f601d775ae6047d372ac75c133325e06fa2b4f6841c4', 'Refund Desk', 'Checks refund requests and pays those that are due.', '', 'local-owner', '2026-12-31T08:32:45.469+00:00', '{"schemaVersion":1,"kind":"team","format":"muster","files":[{"path":"refund-desk.muster.yaml","text":"muster: 1\nkind: team\nname: Refund Desk\ndescription: Checks refund requests and pays those that are due.\ncoordinator: desk\nmission: Every request is answered within a day.\nmembers:\n  - id: checker\n    role: Checker\n    description: Checks a request against the refund policy.\n    tools:\n      allow: [Read, Grep]\n    handoffs:\n      - condition: refund.due == true\n        target: desk\n        data: [refund.amount]\n    soul: |-\n      ## Personality\n\n      Exact.\n\n      ## Working Style\n\n      Reads twice.\n\n      ## Principles\n\n      - Cite the clause\n    prompt: |-\n      # Checker\n\n      Compare the request with the policy.\n\n  - id: desk\n    role: Front Desk\n    roleType: coordinator\n    description: Routes each refund request to the right member.\n    tools:\n      allow: [Read]\n    handoffs:\n      - condition: otherwise\n        target: checker\n      - condition: refund.due == true\n        target: payer\n    prompt: |-\n      # Front Desk\n\n      Route each request.\n\n  - id: payer\n    role: Payer\n    description: Records the payment of a refund that is due.\n    tools:\n      allow: [Read, Write]\n    escalations:\n      - condition: refund.amount > 500\n        channel: slack\n        slaMinutes: 30\n    prompt: |-\n      # Payer\n\n      Record the payment.\n","encoding":"utf-8"}],"sidecar":{}}', NULL, NULL);
INSERT INTO "Evaluation" VALUES (1, '01a2cb3a-e2d6-766f-b578-d78d74ae420a', 'pass', 'checks', 'local-owner', '2026-12-31T08:32:44.062+00:00', '{"versionHash":"16866a8856318e7fea60656d51c54def57a02f5bd8444241fb65993dae857cbd","rosterFingerprint":"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855","ruleSettings":{},"router":"lexical","model":null}', '[{"gate":"rules","title":"Rules","required":true,"status":"pass","breach":false,"summary":"No errors under the rules for Claude Code.","findings":[]},{"gate":"trigger-cases","title":"Trigger cases","required":true,"breach":false,"status":"pass","summary":"3 confirmed prompts that it should get, and 3 that it should not.","findings":[]},{"gate":"boundary-scan","title":"Boundary scan","required":true,"breach":false,"status":"pass","summary":"No other agent is live.","findings":[]},{"gate":"boundary-edit","title":"Neighbours'' clauses","required":true,"breach":false,"status":"not_applicable","summary":"It asks no neighbour for a clause.","findings":[]},{"gate":"new-specialist","title":"Paired evaluation","required":true,"breach":false,"status":"pass","summary":"3 fixes and 0 regressions in 6 cases, against the roster without it.","findings":[]},{"gate":"replay","title":"Replay of history","required":true,"breach":false,"status":"not_applicable","summary":"There is no history to replay.","findings":[]},{"gate":"gaps","title":"Tools and gaps","required":true,"breach":false,"findings":[],"status":"not_applicable","summary":"It requires nothing from the catalog."},{"gate":"behaviour","title":"Behaviour cases","breach":false,"required":false,"summary":"It has no behaviour cases.","link":{"label":"Add a case","href":"cases"},"status":"not_applicable","findings":[]}]', '{"method":"lexical","name":"tides","pairing":"first","rosterSize":0,"counts":{"positive":3,"negative":3,"unconfirmed":0},"blueprint":null,"neighbours":[],"orphans":[],"shipped":[],"cases":[{"prompt":"Ask tides","owner":"tides","shouldTrigger":true,"before":null,"after":"tides","outcome":"fix","words":["tides"],"excludedBy":null,"dispute":null},{"prompt":"Is tides there?","owner":"tides","shouldTrigger":true,"before":null,"after":"tides","outcome":"fix","words":["tides"],"excludedBy":null,"dispute":null},{"prompt":"Over to tides, please","owner":"tides","shouldTrigger":true,"before":null,"after":"tides","outcome":"fix","words":["tides"],"excludedBy":null,"dispute":null},{"prompt":"Bake rye bread","owner":"tides","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null},{"prompt":"Restring my violin","owner":"tides","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null},{"prompt":"Prune the roses","owner":"tides","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null}],"replay":{"replayed":0,"moves":[]},"extraction":null}');
INSERT INTO "Evaluation" VALUES (2, '01a2cb3a-e49e-7bda-a5f4-5ea89791083e', 'pass', 'checks', 'local-owner', '2026-12-31T08:32:44.213+00:00', '{"versionHash":"be555fdb1ab572e1c6c822f9b2852039ff37f84f5bde20472f1128b11faa3888","rosterFingerprint":"a6ed86733f49468ac270f49059dad77480b28289e28a5448e83fb065bb98268e","ruleSettings":{},"router":"lexical","model":null}', '[{"gate":"rules","title":"Rules","required":true,"status":"pass","breach":false,"summary":"No errors under the rules for Claude Code.","findings":[]},{"gate":"trigger-cases","title":"Trigger cases","required":true,"breach":false,"status":"not_applicable","summary":"Its name, description and trigger cases are those of the live version.","findings":[]},{"gate":"boundary-scan","title":"Boundary scan","required":true,"breach":false,"status":"not_applicable","summary":"Its name, description and trigger cases are those of the live version.","findings":[]},{"gate":"boundary-edit","title":"Neighbours'' clauses","required":true,"breach":false,"status":"not_applicable","summary":"Its name, description and trigger cases are those of the live version.","findings":[]},{"gate":"new-specialist","title":"Paired evaluation","required":true,"breach":false,"status":"not_applicable","summary":"Its name, description and trigger cases are those of the live version.","findings":[]},{"gate":"replay","title":"Replay of history","required":true,"breach":false,"status":"not_applicable","summary":"Its name, description and trigger cases are those of the live version.","findings":[]},{"gate":"gaps","title":"Tools and gaps","required":true,"breach":false,"findings":[],"status":"not_applicable","summary":"It requires nothing from the catalog."},{"gate":"behaviour","title":"Behaviour cases","breach":false,"required":false,"summary":"It has no behaviour cases.","link":{"label":"Add a case","href":"cases"},"status":"not_applicable","findings":[]}]', '{"method":"lexical","name":"tides","pairing":"unchanged","rosterSize":0,"counts":{"positive":3,"negative":3,"unconfirmed":0},"blueprint":null,"neighbours":[],"orphans":[],"shipped":[],"cases":[],"replay":{"replayed":0,"moves":[]},"extraction":null}');
INSERT INTO "Evaluation" VALUES (3, '01a2cb3a-e672-770f-a78c-32b087a3732f', 'pass', 'checks', 'local-owner', '2026-12-31T08:32:44.716+00:00', '{"versionHash":"d078b8c4823ca8567781aa47e5e22086824d7336e3a167cdfe8abdf0c00d8d35","rosterFingerprint":"7b9814225e4a2a38798b24151218ad677c5ae5206f93058e6ae63b2c98d7aa24","ruleSettings":{},"router":"lexical","model":null}', '[{"gate":"rules","title":"Rules","required":true,"status":"pass","breach":false,"summary":"No errors under the rules for Claude Code.","findings":[]},{"gate":"trigger-cases","title":"Trigger cases","required":true,"breach":false,"status":"not_applicable","summary":"Its name, description and trigger cases are those of the live version.","findings":[]},{"gate":"boundary-scan","title":"Boundary scan","required":true,"breach":false,"status":"not_applicable","summary":"Its name, description and trigger cases are those of the live version.","findings":[]},{"gate":"boundary-edit","title":"Neighbours'' clauses","required":true,"breach":false,"status":"not_applicable","summary":"Its name, description and trigger cases are those of the live version.","findings":[]},{"gate":"new-specialist","title":"Paired evaluation","required":true,"breach":false,"status":"not_applicable","summary":"Its name, description and trigger cases are those of the live version.","findings":[]},{"gate":"replay","title":"Replay of history","required":true,"breach":false,"status":"not_applicable","summary":"Its name, description and trigger cases are those of the live version.","findings":[]},{"gate":"gaps","title":"Tools and gaps","required":true,"breach":false,"findings":[],"status":"not_applicable","summary":"It requires nothing from the catalog."},{"gate":"behaviour","title":"Behaviour cases","breach":false,"required":false,"summary":"It has no behaviour cases.","link":{"label":"Add a case","href":"cases"},"status":"not_applicable","findings":[]}]', '{"method":"lexical","name":"tides","pairing":"unchanged","rosterSize":0,"counts":{"positive":3,"negative":3,"unconfirmed":0},"blueprint":null,"neighbours":[],"orphans":[],"shipped":[],"cases":[],"replay":{"replayed":0,"moves":[]},"extraction":null}');
INSERT INTO "Evaluation" VALUES (4, '01a2cb3a-e725-7a06-a45b-7627725d8b84', 'pass', 'checks', 'local-owner', '2026-12-31T08:32:44.930+00:00', '{"versionHash":"c9e37530128bb7594d3b79c11e6a15dded01bfb31577d89df28644b9f184af65","rosterFingerprint":"7b9814225e4a2a38798b24151218ad677c5ae5206f93058e6ae63b2c98d7aa24","ruleSettings":{},"router":"lexical","model":null}', '[{"gate":"rules","title":"Rules","required":true,"status":"pass","breach":false,"summary":"No errors under the rules for Claude Code.","findings":[]},{"gate":"trigger-cases","title":"Trigger cases","required":true,"breach":false,"status":"pass","summary":"3 confirmed prompts that it should get, and 3 that it should not.","findings":[]},{"gate":"boundary-scan","title":"Boundary scan","required":true,"breach":false,"status":"pass","summary":"1 neighbour among 1 other live agent: `tides`.","findings":[]},{"gate":"boundary-edit","title":"Neighbours'' clauses","required":true,"breach":false,"status":"not_applicable","summary":"It asks no neighbour for a clause.","findings":[]},{"gate":"new-specialist","title":"Paired evaluation","required":true,"breach":false,"status":"pass","summary":"3 fixes and 0 regressions in 12 cases, against the roster without it.","findings":[]},{"gate":"replay","title":"Replay of history","required":true,"breach":false,"status":"not_applicable","summary":"There is no history to replay.","findings":[]},{"gate":"gaps","title":"Tools and gaps","required":true,"breach":false,"findings":[],"status":"not_applicable","summary":"It requires nothing from the catalog."},{"gate":"behaviour","title":"Behaviour cases","breach":false,"required":false,"summary":"It has no behaviour cases.","link":{"label":"Add a case","href":"cases"},"status":"not_applicable","findings":[]}]', '{"method":"lexical","name":"buoys","pairing":"first","rosterSize":1,"counts":{"positive":3,"negative":3,"unconfirmed":0},"blueprint":null,"neighbours":[{"name":"tides","slug":"tides","version":2,"description":"Plans sailings. Use when a crew asks for a departure time.","overlap":{"score":0.8319718942211456,"own":["crew asks for a departure","Plans sailings"],"theirs":["crew asks for a departure","Plans sailings"]},"isNew":true,"loses":[],"takes":[],"promptCount":3,"confirmed":[],"clause":null}],"orphans":[],"shipped":[],"cases":[{"prompt":"Ask buoys","owner":"buoys","shouldTrigger":true,"before":null,"after":"buoys","outcome":"fix","words":["buoys"],"excludedBy":null,"dispute":null},{"prompt":"Is buoys there?","owner":"buoys","shouldTrigger":true,"before":null,"after":"buoys","outcome":"fix","words":["buoys"],"excludedBy":null,"dispute":null},{"prompt":"Over to buoys, please","owner":"buoys","shouldTrigger":true,"before":null,"after":"buoys","outcome":"fix","words":["buoys"],"excludedBy":null,"dispute":null},{"prompt":"Bake rye bread","owner":"buoys","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null},{"prompt":"Restring my violin","owner":"buoys","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null},{"prompt":"Prune the roses","owner":"buoys","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null},{"prompt":"Ask tides","owner":"tides","shouldTrigger":true,"before":"tides","after":"tides","outcome":"kept","words":["tides"],"excludedBy":null,"dispute":null},{"prompt":"Is tides there?","owner":"tides","shouldTrigger":true,"before":"tides","after":"tides","outcome":"kept","words":["tides"],"excludedBy":null,"dispute":null},{"prompt":"Over to tides, please","owner":"tides","shouldTrigger":true,"before":"tides","after":"tides","outcome":"kept","words":["tides"],"excludedBy":null,"dispute":null},{"prompt":"Bake rye bread","owner":"tides","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null},{"prompt":"Restring my violin","owner":"tides","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null},{"prompt":"Prune the roses","owner":"tides","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null}],"replay":{"replayed":0,"moves":[]},"extraction":null}');
INSERT INTO "Evaluation" VALUES (5, '01a2cb3a-e84c-7330-bbd7-12a9d0ffb088', 'pass', 'recorded', 'local-owner', '2026-12-31T08:32:45.275+00:00', '{"versionHash":"37e4e5ac2d5b81d59dbcb3a782f8547368569acdea2dbdea563f69f87b5627f2","rosterFingerprint":"7b9814225e4a2a38798b24151218ad677c5ae5206f93058e6ae63b2c98d7aa24","ruleSettings":{},"router":"lexical","model":null}', '[{"gate":"rules","title":"Rules","required":true,"status":"pass","breach":false,"summary":"No errors under the rules for Claude Code.","findings":[]},{"gate":"trigger-cases","title":"Trigger cases","required":true,"breach":false,"status":"pass","summary":"3 confirmed prompts that it should get, and 3 that it should not.","findings":[]},{"gate":"boundary-scan","title":"Boundary scan","required":true,"breach":false,"status":"pass","summary":"1 neighbour among 1 other live agent: `tides`.","findings":[]},{"gate":"boundary-edit","title":"Neighbours'' clauses","required":true,"breach":false,"status":"not_applicable","summary":"It asks no neighbour for a clause.","findings":[]},{"gate":"new-specialist","title":"Paired evaluation","required":true,"breach":false,"status":"pass","summary":"3 fixes and 0 regressions in 12 cases, against the roster without it.","findings":[]},{"gate":"replay","title":"Replay of history","required":true,"breach":false,"status":"not_applicable","summary":"There is no history to replay.","findings":[]},{"gate":"gaps","title":"Tools and gaps","required":true,"breach":false,"findings":[],"status":"not_applicable","summary":"It requires nothing from the catalog."},{"gate":"behaviour","title":"Behaviour cases","breach":false,"findings":[],"summary":"1 of 1 case passed on recorded output.","link":{"label":"See the results","href":"tests"},"required":true,"status":"pass"}]', '{"method":"lexical","name":"buoys","pairing":"first","rosterSize":1,"counts":{"positive":3,"negative":3,"unconfirmed":0},"blueprint":null,"neighbours":[{"name":"tides","slug":"tides","version":2,"description":"Plans sailings. Use when a crew asks for a departure time.","overlap":{"score":0.8319718942211456,"own":["crew asks for a departure","Plans sailings"],"theirs":["crew asks for a departure","Plans sailings"]},"isNew":true,"loses":[],"takes":[],"promptCount":3,"confirmed":[],"clause":null}],"orphans":[],"shipped":[],"cases":[{"prompt":"Ask buoys","owner":"buoys","shouldTrigger":true,"before":null,"after":"buoys","outcome":"fix","words":["buoys"],"excludedBy":null,"dispute":null},{"prompt":"Is buoys there?","owner":"buoys","shouldTrigger":true,"before":null,"after":"buoys","outcome":"fix","words":["buoys"],"excludedBy":null,"dispute":null},{"prompt":"Over to buoys, please","owner":"buoys","shouldTrigger":true,"before":null,"after":"buoys","outcome":"fix","words":["buoys"],"excludedBy":null,"dispute":null},{"prompt":"Bake rye bread","owner":"buoys","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null},{"prompt":"Restring my violin","owner":"buoys","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null},{"prompt":"Prune the roses","owner":"buoys","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null},{"prompt":"Ask tides","owner":"tides","shouldTrigger":true,"before":"tides","after":"tides","outcome":"kept","words":["tides"],"excludedBy":null,"dispute":null},{"prompt":"Is tides there?","owner":"tides","shouldTrigger":true,"before":"tides","after":"tides","outcome":"kept","words":["tides"],"excludedBy":null,"dispute":null},{"prompt":"Over to tides, please","owner":"tides","shouldTrigger":true,"before":"tides","after":"tides","outcome":"kept","words":["tides"],"excludedBy":null,"dispute":null},{"prompt":"Bake rye bread","owner":"tides","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null},{"prompt":"Restring my violin","owner":"tides","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null},{"prompt":"Prune the roses","owner":"tides","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null}],"replay":{"replayed":0,"moves":[]},"extraction":null}');
INSERT INTO "Evaluation" VALUES (6, '01a2cb3a-e99d-795b-a88b-a6b708e057ff', 'revise', 'checks', 'local-owner', '2026-12-31T08:32:45.485+00:00', '{"versionHash":"c521404fb0d60fbef7d0f601d775ae6047d372ac75c133325e06fa2b4f6841c4","rosterFingerprint":"7b9814225e4a2a38798b24151218ad677c5ae5206f93058e6ae63b2c98d7aa24","ruleSettings":{"secret":"off"},"router":null,"model":null}', '[{"gate":"rules","title":"Rules","required":true,"status":"pass","breach":false,"summary":"No errors under the rules for teams.","findings":[{"rule":"scenarios-missing","severity":"warning","message":"The team has no test scenarios.","remedy":"Generate them in a dry run, and confirm the routes that they take. `muster simulate TEAM --confirm` does both.","line":1,"file":"refund-desk.muster.yaml"},{"rule":"schema-missing","severity":"warning","message":"`checker` has no input or output schema.","remedy":"List the fields and their types, as a JSON Schema.","line":8,"file":"refund-desk.muster.yaml"},{"rule":"criteria-missing","severity":"warning","message":"`checker` has no success criterion.","remedy":"Name a metric and give it a number, as in “answered within 4 hours: 95%”.","line":8,"file":"refund-desk.muster.yaml"},{"rule":"failure-modes-missing","severity":"warning","message":"`checker` has no failure mode.","remedy":"Say what is most likely to go wrong, and how it recovers.","line":8,"file":"refund-desk.muster.yaml"},{"rule":"schema-missing","severity":"warning","message":"`desk` has no input or output schema.","remedy":"List the fields and their types, as a JSON Schema.","line":34,"file":"refund-desk.muster.yaml"},{"rule":"criteria-missing","severity":"warning","message":"`desk` has no success criterion.","remedy":"Name a metric and give it a number, as in “answered within 4 hours: 95%”.","line":34,"file":"refund-desk.muster.yaml"},{"rule":"failure-modes-missing","severity":"warning","message":"`desk` has no failure mode.","remedy":"Say what is most likely to go wrong, and how it recovers.","line":34,"file":"refund-desk.muster.yaml"},{"rule":"schema-missing","severity":"warning","message":"`payer` has no input or output schema.","remedy":"List the fields and their types, as a JSON Schema.","line":50,"file":"refund-desk.muster.yaml"},{"rule":"criteria-missing","severity":"warning","message":"`payer` has no success criterion.","remedy":"Name a metric and give it a number, as in “answered within 4 hours: 95%”.","line":50,"file":"refund-desk.muster.yaml"},{"rule":"failure-modes-missing","severity":"warning","message":"`payer` has no failure mode.","remedy":"Say what is most likely to go wrong, and how it recovers.","line":50,"file":"refund-desk.muster.yaml"}]},{"gate":"scenarios","title":"Scenarios","required":true,"breach":false,"status":"fail","summary":"No scenario is confirmed, so 0 of 3 handoffs and 0 of 1 escalation are covered.","findings":[{"rule":"scenario-unconfirmed","severity":"error","message":"No scenario is confirmed, so a change to a route would go unnoticed.","remedy":"Generate scenarios, read their routes, and confirm those that are right. For a team in files, run `muster simulate TEAM --confirm` and import it again.","line":1}]},{"gate":"pins","title":"Library members","required":true,"breach":false,"findings":[],"status":"not_applicable","summary":"Every member is the team''s own."},{"gate":"gaps","title":"Tools and gaps","required":true,"breach":false,"findings":[],"status":"not_applicable","summary":"It requires nothing from the catalog."},{"gate":"behaviour","title":"Behaviour cases","breach":false,"required":false,"summary":"It has no behaviour cases.","link":{"label":"Add a case","href":"cases"},"status":"not_applicable","findings":[]}]', NULL);
INSERT INTO "Release" VALUES (1, 'publish', 'local-owner', '2026-12-31T08:32:44.129+00:00');
INSERT INTO "Release" VALUES (2, 'publish', 'local-owner', '2026-12-31T08:32:44.231+00:00');
INSERT INTO "Release" VALUES (3, 'adopt', 'local-owner', '2026-12-31T08:32:45.009+00:00');
INSERT INTO "ReleaseItem" VALUES (1, '01a2cb3a-e2d6-766f-b578-d78d74ae420a');
INSERT INTO "ReleaseItem" VALUES (2, '01a2cb3a-e49e-7bda-a5f4-5ea89791083e');
INSERT INTO "ReleaseItem" VALUES (3, '01a2cb3a-e7d0-7a84-a58c-bf4e16b5bb15');
INSERT INTO "Job" VALUES ('e95c0648-7e59-47a0-9722-21ee14498778', 'import', 'done', 2, 2, NULL, '04d01a65-11e5-46ea-92f5-039fa60b0933', '2026-12-31T08:33:13.393+00:00', 'local-owner', '2026-12-31T08:32:43.157+00:00');
INSERT INTO "Job" VALUES ('d6519ff7-915a-4b54-9c59-015cb025f1a2', 'evaluate', 'done', 1, 1, NULL, '61b5c95b-272e-4b54-8de3-870c5b359141', '2026-12-31T08:33:14.940+00:00', 'local-owner', '2026-12-31T08:32:44.825+00:00');
INSERT INTO "Job" VALUES ('5df781b6-731f-4793-9265-c16c74d41e7b', 'import', 'done', 1, 1, NULL, 'b18c6b16-a14a-4810-8542-53234a19a103', '2026-12-31T08:33:15.012+00:00', 'local-owner', '2026-12-31T08:32:44.982+00:00');
INSERT INTO "Job" VALUES ('1dcd997b-2beb-4509-880b-00782cab9e61', 'test', 'done', 1, 1, NULL, 'b70fd4ba-77c1-4b55-9a84-f9e40f588501', '2026-12-31T08:33:15.161+00:00', 'local-owner', '2026-12-31T08:32:45.134+00:00');
INSERT INTO "Job" VALUES ('37b45bd0-c098-48d9-a50a-ba6af962417d', 'analyse', 'done', 1, 1, NULL, '0e5830c5-03b3-4b40-9171-bf0377d52fc1', '2026-12-31T08:33:15.300+00:00', 'local-owner', '2026-12-31T08:32:45.298+00:00');
INSERT INTO "Job" VALUES ('0acd825f-e253-4876-a206-82e69737844e', 'recheck', 'running', 4, 0, NULL, NULL, NULL, 'local-owner', '2026-12-31T08:32:45.362+00:00');
INSERT INTO "Job" VALUES ('d6fd5673-27c8-4d11-b628-eeb760411fc6', 'import', 'done', 1, 1, NULL, 'cf013d14-bf31-4746-bfb1-510230082e41', '2026-12-31T08:33:15.463+00:00', 'local-owner', '2026-12-31T08:32:45.441+00:00');
INSERT INTO "JobItem" VALUES ('e95c0648-7e59-47a0-9722-21ee14498778', 0, '{"slug":"tides","result":"created","notes":[]}', NULL);
INSERT INTO "JobItem" VALUES ('e95c0648-7e59-47a0-9722-21ee14498778', 1, '{"slug":"buoys","result":"created","notes":[]}', NULL);
INSERT INTO "JobItem" VALUES ('d6519ff7-915a-4b54-9c59-015cb025f1a2', 0, '{"slug":"buoys","result":"passed","notes":[]}', NULL);
INSERT INTO "JobItem" VALUES ('5df781b6-731f-4793-9265-c16c74d41e7b', 0, '{"slug":"haitu","result":"created","notes":[]}', NULL);
INSERT INTO "JobItem" VALUES ('1dcd997b-2beb-4509-880b-00782cab9e61', 0, '{"slug":"buoys","result":"passed","notes":[]}', NULL);
INSERT INTO "JobItem" VALUES ('0acd825f-e253-4876-a206-82e69737844e', 0, NULL, '{"slug":"buoys"}');
INSERT INTO "JobItem" VALUES ('0acd825f-e253-4876-a206-82e69737844e', 1, NULL, '{"slug":"tides"}');
INSERT INTO "JobItem" VALUES ('0acd825f-e253-4876-a206-82e69737844e', 2, NULL, '{"slug":"charts"}');
INSERT INTO "JobItem" VALUES ('0acd825f-e253-4876-a206-82e69737844e', 3, NULL, '{"slug":"tides-team"}');
INSERT INTO "JobItem" VALUES ('d6fd5673-27c8-4d11-b628-eeb760411fc6', 0, '{"slug":"refund-desk","result":"created","notes":[]}', NULL);
INSERT INTO "AuditEvent" VALUES (1, 'member.joined', 'local-owner', NULL, '{"name":"Founder","role":"owner"}', '2026-12-31T08:32:42.488+00:00');
INSERT INTO "AuditEvent" VALUES (2, 'job.started', 'local-owner', NULL, '{"job":"e95c0648-7e59-47a0-9722-21ee14498778"}', '2026-12-31T08:32:43.163+00:00');
INSERT INTO "AuditEvent" VALUES (3, 'design.imported', 'local-owner', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{}', '2026-12-31T08:32:43.273+00:00');
INSERT INTO "AuditEvent" VALUES (4, 'design.imported', 'local-owner', '01a2cb3a-e083-77b8-9976-952628b9451a', '{}', '2026-12-31T08:32:43.273+00:00');
INSERT INTO "AuditEvent" VALUES (5, 'version.built', 'local-owner', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"version":1}', '2026-12-31T08:32:43.736+00:00');
INSERT INTO "AuditEvent" VALUES (6, 'version.evaluated', 'local-owner', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"version":1,"verdict":"pass"}', '2026-12-31T08:32:44.063+00:00');
INSERT INTO "AuditEvent" VALUES (7, 'version.published', 'local-owner', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"version":1}', '2026-12-31T08:32:44.131+00:00');
INSERT INTO "AuditEvent" VALUES (8, 'draft.saved', 'local-owner', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{}', '2026-12-31T08:32:44.160+00:00');
INSERT INTO "AuditEvent" VALUES (9, 'version.built', 'local-owner', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"version":2}', '2026-12-31T08:32:44.191+00:00');
INSERT INTO "AuditEvent" VALUES (10, 'version.evaluated', 'local-owner', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"version":2,"verdict":"pass"}', '2026-12-31T08:32:44.214+00:00');
INSERT INTO "AuditEvent" VALUES (11, 'version.published', 'local-owner', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"version":2}', '2026-12-31T08:32:44.232+00:00');
INSERT INTO "AuditEvent" VALUES (12, 'draft.saved', 'local-owner', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{}', '2026-12-31T08:32:44.242+00:00');
INSERT INTO "AuditEvent" VALUES (13, 'link.created', 'local-owner', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"link":"c69079df-b575-4583-b785-0639d48bd39f","access":"edit"}', '2026-12-31T08:32:44.247+00:00');
INSERT INTO "AuditEvent" VALUES (14, 'member.joined', '57d4d45b-f581-45d8-b25d-362b6283cc08', NULL, '{"name":"Owner","role":"owner"}', '2026-12-31T08:32:44.248+00:00');
INSERT INTO "AuditEvent" VALUES (15, 'member.joined', '04ffbe7d-6bff-48ec-930b-51b5d3026e50', NULL, '{"name":"Editor","role":"editor"}', '2026-12-31T08:32:44.529+00:00');
INSERT INTO "AuditEvent" VALUES (16, 'member.joined', '8d5941bf-3f16-4154-9cba-d4ef33518723', NULL, '{"name":"Reviewer","role":"reviewer"}', '2026-12-31T08:32:44.538+00:00');
INSERT INTO "AuditEvent" VALUES (17, 'member.joined', '9066d7ea-cec8-4218-a135-8169b38d23f5', NULL, '{"name":"Viewer","role":"viewer"}', '2026-12-31T08:32:44.548+00:00');
INSERT INTO "AuditEvent" VALUES (18, 'link.created', 'local-owner', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"link":"f34ad9d2-99b4-4476-bb71-14ebb9a0edde","access":"view"}', '2026-12-31T08:32:44.560+00:00');
INSERT INTO "AuditEvent" VALUES (19, 'link.created', 'local-owner', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"link":"509c56f0-b5dc-4c2f-8992-cae042127f7c","access":"comment"}', '2026-12-31T08:32:44.574+00:00');
INSERT INTO "AuditEvent" VALUES (20, 'guest.joined', 'ecf7d423-f99f-42fc-8b08-987bf65e99b4', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"link":"509c56f0-b5dc-4c2f-8992-cae042127f7c","access":"comment"}', '2026-12-31T08:32:44.590+00:00');
INSERT INTO "AuditEvent" VALUES (21, 'guest.joined', '84b45228-95a5-41d6-86a5-d42850cf68e1', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"link":"c69079df-b575-4583-b785-0639d48bd39f","access":"edit"}', '2026-12-31T08:32:44.604+00:00');
INSERT INTO "AuditEvent" VALUES (22, 'link.created', 'local-owner', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"link":"71cd668e-a73f-4d14-b50c-cd3bd8397658","access":"comment"}', '2026-12-31T08:32:44.613+00:00');
INSERT INTO "AuditEvent" VALUES (23, 'guest.joined', '4c75e74d-2859-4b99-8cf3-7d107f8068d4', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"link":"71cd668e-a73f-4d14-b50c-cd3bd8397658","access":"comment"}', '2026-12-31T08:32:44.619+00:00');
INSERT INTO "AuditEvent" VALUES (24, 'link.created', 'local-owner', '01a2cb3a-e083-77b8-9976-952628b9451a', '{"link":"742480e9-3889-419d-96f5-e280b82c8c5d","access":"edit"}', '2026-12-31T08:32:44.636+00:00');
INSERT INTO "AuditEvent" VALUES (25, 'guest.joined', '1bedc6ac-046c-430c-8541-a8690aca4418', '01a2cb3a-e083-77b8-9976-952628b9451a', '{"link":"742480e9-3889-419d-96f5-e280b82c8c5d","access":"edit"}', '2026-12-31T08:32:44.643+00:00');
INSERT INTO "AuditEvent" VALUES (26, 'version.built', 'local-owner', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"version":3}', '2026-12-31T08:32:44.659+00:00');
INSERT INTO "AuditEvent" VALUES (27, 'review.requested', 'local-owner', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"review":1,"version":3}', '2026-12-31T08:32:44.700+00:00');
INSERT INTO "AuditEvent" VALUES (28, 'version.evaluated', 'local-owner', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"version":3,"verdict":"pass"}', '2026-12-31T08:32:44.717+00:00');
INSERT INTO "AuditEvent" VALUES (29, 'conflict.recorded', 'local-owner', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{}', '2026-12-31T08:32:44.742+00:00');
INSERT INTO "AuditEvent" VALUES (30, 'comment.added', 'local-owner', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"thread":"5c06b2f2-00ac-4a8e-8f48-13820b1dbc96"}', '2026-12-31T08:32:44.758+00:00');
INSERT INTO "AuditEvent" VALUES (31, 'comment.added', 'ecf7d423-f99f-42fc-8b08-987bf65e99b4', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"thread":"55fc05c4-65b8-4204-94a7-32cdebb38b5b"}', '2026-12-31T08:32:44.777+00:00');
INSERT INTO "AuditEvent" VALUES (32, 'comment.added', '84b45228-95a5-41d6-86a5-d42850cf68e1', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"thread":"81801e79-b0af-4275-a324-3cde66156cd1"}', '2026-12-31T08:32:44.787+00:00');
INSERT INTO "AuditEvent" VALUES (33, 'comment.added', '4c75e74d-2859-4b99-8cf3-7d107f8068d4', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"thread":"b7d2b7da-1b9f-4365-bb50-81f1c5686de2"}', '2026-12-31T08:32:44.813+00:00');
INSERT INTO "AuditEvent" VALUES (34, 'invitation.created', 'local-owner', NULL, '{"name":"Newcomer","role":"viewer"}', '2026-12-31T08:32:44.822+00:00');
INSERT INTO "AuditEvent" VALUES (35, 'job.started', 'local-owner', NULL, '{"job":"d6519ff7-915a-4b54-9c59-015cb025f1a2"}', '2026-12-31T08:32:44.826+00:00');
INSERT INTO "AuditEvent" VALUES (36, 'version.built', 'local-owner', '01a2cb3a-e083-77b8-9976-952628b9451a', '{"version":1}', '2026-12-31T08:32:44.838+00:00');
INSERT INTO "AuditEvent" VALUES (37, 'version.evaluated', 'local-owner', '01a2cb3a-e083-77b8-9976-952628b9451a', '{"version":1,"verdict":"pass"}', '2026-12-31T08:32:44.930+00:00');
INSERT INTO "AuditEvent" VALUES (38, 'review.approved', '8d5941bf-3f16-4154-9cba-d4ef33518723', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"review":1,"version":3}', '2026-12-31T08:32:44.963+00:00');
INSERT INTO "AuditEvent" VALUES (39, 'job.started', 'local-owner', NULL, '{"job":"5df781b6-731f-4793-9265-c16c74d41e7b"}', '2026-12-31T08:32:44.984+00:00');
INSERT INTO "AuditEvent" VALUES (40, 'design.imported', 'local-owner', '01a2cb3a-e7b4-7352-91db-3cd846f58f74', '{}', '2026-12-31T08:32:45.003+00:00');
INSERT INTO "AuditEvent" VALUES (41, 'version.built', 'local-owner', '01a2cb3a-e7b4-7352-91db-3cd846f58f74', '{"version":1}', '2026-12-31T08:32:45.008+00:00');
INSERT INTO "AuditEvent" VALUES (42, 'version.adopted', 'local-owner', '01a2cb3a-e7b4-7352-91db-3cd846f58f74', '{"version":1}', '2026-12-31T08:32:45.010+00:00');
INSERT INTO "AuditEvent" VALUES (43, 'design.renamed', 'local-owner', '01a2cb3a-e7b4-7352-91db-3cd846f58f74', '{"from":"haitu"}', '2026-12-31T08:32:45.032+00:00');
INSERT INTO "AuditEvent" VALUES (44, 'design.archived', 'local-owner', '01a2cb3a-e7b4-7352-91db-3cd846f58f74', '{}', '2026-12-31T08:32:45.037+00:00');
INSERT INTO "AuditEvent" VALUES (45, 'design.created', 'local-owner', 'e85e9997-f919-4d3a-b1f1-7dc479da52ff', '{}', '2026-12-31T08:32:45.101+00:00');
INSERT INTO "AuditEvent" VALUES (46, 'draft.saved', 'local-owner', '01a2cb3a-e083-77b8-9976-952628b9451a', '{}', '2026-12-31T08:32:45.123+00:00');
INSERT INTO "AuditEvent" VALUES (47, 'version.built', 'local-owner', '01a2cb3a-e083-77b8-9976-952628b9451a', '{"version":2}', '2026-12-31T08:32:45.133+00:00');
INSERT INTO "AuditEvent" VALUES (48, 'job.started', 'local-owner', NULL, '{"job":"1dcd997b-2beb-4509-880b-00782cab9e61"}', '2026-12-31T08:32:45.135+00:00');
INSERT INTO "AuditEvent" VALUES (49, 'version.evaluated', 'local-owner', '01a2cb3a-e083-77b8-9976-952628b9451a', '{"version":2,"verdict":"pass"}', '2026-12-31T08:32:45.276+00:00');
INSERT INTO "AuditEvent" VALUES (50, 'history.added', 'local-owner', NULL, '{"source":"log.csv","entries":1}', '2026-12-31T08:32:45.295+00:00');
INSERT INTO "AuditEvent" VALUES (51, 'job.started', 'local-owner', NULL, '{"job":"37b45bd0-c098-48d9-a50a-ba6af962417d"}', '2026-12-31T08:32:45.299+00:00');
INSERT INTO "AuditEvent" VALUES (52, 'template.saved', 'local-owner', NULL, '{"name":"House style"}', '2026-12-31T08:32:45.336+00:00');
INSERT INTO "AuditEvent" VALUES (53, 'catalog.added', 'local-owner', NULL, '{"kind":"formula","name":"lead_score_2"}', '2026-12-31T08:32:45.346+00:00');
INSERT INTO "AuditEvent" VALUES (54, 'catalog.added', 'local-owner', NULL, '{"kind":"spec","name":"tide-height"}', '2026-12-31T08:32:45.355+00:00');
INSERT INTO "AuditEvent" VALUES (55, 'settings.changed', 'local-owner', NULL, '{"rule":"secret","level":"off"}', '2026-12-31T08:32:45.359+00:00');
INSERT INTO "AuditEvent" VALUES (56, 'job.started', 'local-owner', NULL, '{"job":"0acd825f-e253-4876-a206-82e69737844e"}', '2026-12-31T08:32:45.363+00:00');
INSERT INTO "AuditEvent" VALUES (57, 'target.added', 'local-owner', NULL, '{"target":"harbour","address":"/srv/harbour"}', '2026-12-31T08:32:45.370+00:00');
INSERT INTO "AuditEvent" VALUES (58, 'installation.written', 'local-owner', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"target":"harbour","version":2,"isTesting":false}', '2026-12-31T08:32:45.407+00:00');
INSERT INTO "AuditEvent" VALUES (59, 'target.added', 'local-owner', NULL, '{"target":"claw","address":"ws://127.0.0.1:32859"}', '2026-12-31T08:32:45.422+00:00');
INSERT INTO "AuditEvent" VALUES (60, 'job.started', 'local-owner', NULL, '{"job":"d6fd5673-27c8-4d11-b628-eeb760411fc6"}', '2026-12-31T08:32:45.442+00:00');
INSERT INTO "AuditEvent" VALUES (61, 'design.imported', 'local-owner', '01a2cb3a-e981-721f-a10a-810db88bb746', '{}', '2026-12-31T08:32:45.461+00:00');
INSERT INTO "AuditEvent" VALUES (62, 'version.built', 'local-owner', '01a2cb3a-e981-721f-a10a-810db88bb746', '{"version":1}', '2026-12-31T08:32:45.470+00:00');
INSERT INTO "AuditEvent" VALUES (63, 'version.evaluated', 'local-owner', '01a2cb3a-e981-721f-a10a-810db88bb746', '{"version":1,"verdict":"revise"}', '2026-12-31T08:32:45.486+00:00');
INSERT INTO "AuditEvent" VALUES (64, 'installation.written', 'local-owner', '01a2cb3a-e981-721f-a10a-810db88bb746', '{"target":"claw","version":1,"isTesting":true}', '2026-12-31T08:32:45.911+00:00');
INSERT INTO "AuditEvent" VALUES (65, 'model.added', 'local-owner', NULL, '{"model":"ollama/small","address":"https://models.test/v1"}', '2026-12-31T08:32:45.918+00:00');
INSERT INTO "AuditEvent" VALUES (66, 'model.default-changed', 'local-owner', NULL, '{"model":"ollama/small"}', '2026-12-31T08:32:45.922+00:00');
INSERT INTO "AuditEvent" VALUES (67, 'policy.real-test-changed', 'local-owner', NULL, '{"policy":"with-model","isRequired":true}', '2026-12-31T08:32:45.924+00:00');
INSERT INTO "AuditEvent" VALUES (68, 'token.created', 'local-owner', NULL, '{"name":"Nightly","scopes":["read","write"]}', '2026-12-31T08:32:45.934+00:00');
INSERT INTO "Setting" VALUES ('rules', '{"secret":"off"}');
INSERT INTO "DraftPin" VALUES ('e85e9997-f919-4d3a-b1f1-7dc479da52ff', 'tides', 1);
INSERT INTO "ShareLink" VALUES ('c69079df-b575-4583-b785-0639d48bd39f', '3iJ0shHZlwchPsBEkvH216y5rGgzftSc', '01a2cb3a-e083-7c12-aa8b-80f999930d57', NULL, 'edit', 'local-owner', '2026-12-31T08:32:44.246+00:00', '2027-01-30T08:32:44.245+00:00', NULL);
INSERT INTO "ShareLink" VALUES ('f34ad9d2-99b4-4476-bb71-14ebb9a0edde', 'lnFQo6fDLd_ofs7yQGmEAIES_21rUNXZ', '01a2cb3a-e083-7c12-aa8b-80f999930d57', NULL, 'view', 'local-owner', '2026-12-31T08:32:44.559+00:00', '2027-01-30T08:32:44.558+00:00', NULL);
INSERT INTO "ShareLink" VALUES ('509c56f0-b5dc-4c2f-8992-cae042127f7c', 'nnva3bLH05r4w92d92SLLQF8PxN6VxfM', '01a2cb3a-e083-7c12-aa8b-80f999930d57', NULL, 'comment', 'local-owner', '2026-12-31T08:32:44.573+00:00', '2027-01-30T08:32:44.572+00:00', NULL);
INSERT INTO "ShareLink" VALUES ('71cd668e-a73f-4d14-b50c-cd3bd8397658', '0Ug7zdCNMFp6FejjCrF9VdaGK3rOP65D', '01a2cb3a-e083-7c12-aa8b-80f999930d57', 1, 'comment', 'local-owner', '2026-12-31T08:32:44.612+00:00', '2027-01-30T08:32:44.611+00:00', NULL);
INSERT INTO "ShareLink" VALUES ('742480e9-3889-419d-96f5-e280b82c8c5d', 'w0Nd-0gkNSK92yxhPMPZOeqEiZ8GPKXZ', '01a2cb3a-e083-77b8-9976-952628b9451a', NULL, 'edit', 'local-owner', '2026-12-31T08:32:44.635+00:00', '2027-01-30T08:32:44.634+00:00', NULL);
INSERT INTO "Guest" VALUES ('ecf7d423-f99f-42fc-8b08-987bf65e99b4', '509c56f0-b5dc-4c2f-8992-cae042127f7c', '777543eaa910dba55844d9c117f30a1572138d8352690a652e46bc5cfe9a358b', NULL);
INSERT INTO "Guest" VALUES ('84b45228-95a5-41d6-86a5-d42850cf68e1', 'c69079df-b575-4583-b785-0639d48bd39f', 'f6f34bbcbfaabae5d1c693bc17bec87fe7fa85eb070e89a6f57649839ef9c15b', NULL);
INSERT INTO "Guest" VALUES ('4c75e74d-2859-4b99-8cf3-7d107f8068d4', '71cd668e-a73f-4d14-b50c-cd3bd8397658', '7b8a3b14128c32e4258210988e071b771d6567a40fd79e1a01a8acf52aeea762', NULL);
INSERT INTO "Guest" VALUES ('1bedc6ac-046c-430c-8541-a8690aca4418', '742480e9-3889-419d-96f5-e280b82c8c5d', '8a7958c13a93373090583155394ede7a185b6262ad13a4d84cc62277669353a7', NULL);
INSERT INTO "Review" VALUES (1, '01a2cb3a-e083-7c12-aa8b-80f999930d57', 'local-owner', '', '2026-12-31T08:32:44.674+00:00', NULL, NULL);
INSERT INTO "ReviewItem" VALUES (1, '01a2cb3a-e672-770f-a78c-32b087a3732f');
INSERT INTO "ReviewRequest" VALUES (1, '8d5941bf-3f16-4154-9cba-d4ef33518723');
INSERT INTO "Decision" VALUES (1, 1, '8d5941bf-3f16-4154-9cba-d4ef33518723', 'approved', '', '01a2cb3a-e672-770f-a78c-32b087a3732f', '2026-12-31T08:32:44.962+00:00');
INSERT INTO "Thread" VALUES ('5c06b2f2-00ac-4a8e-8f48-13820b1dbc96', '01a2cb3a-e083-7c12-aa8b-80f999930d57', NULL, NULL, '{"kind":"lines","path":".claude/agents/tides.md","isDefinition":true,"isRemoved":false,"from":8,"quote":["You read tide tables."],"block":null,"fingerprints":"rbcy0zt4t1k4pi84uj0srwdtjr9ly9rbcy0zhwtwpumx7eduhwtwpu9wesovhwtwpu"}', '2026-12-31T08:32:44.754+00:00', NULL);
INSERT INTO "Thread" VALUES ('55fc05c4-65b8-4204-94a7-32cdebb38b5b', '01a2cb3a-e083-7c12-aa8b-80f999930d57', NULL, '509c56f0-b5dc-4c2f-8992-cae042127f7c', '{"kind":"lines","path":".claude/agents/tides.md","isDefinition":true,"isRemoved":false,"from":8,"quote":["You read tide tables."],"block":null,"fingerprints":"rbcy0zt4t1k4pi84uj0srwdtjr9ly9rbcy0zhwtwpumx7eduhwtwpu9wesovhwtwpu"}', '2026-12-31T08:32:44.775+00:00', NULL);
INSERT INTO "Thread" VALUES ('81801e79-b0af-4275-a324-3cde66156cd1', '01a2cb3a-e083-7c12-aa8b-80f999930d57', NULL, 'c69079df-b575-4583-b785-0639d48bd39f', '{"kind":"lines","path":".claude/agents/tides.md","isDefinition":true,"isRemoved":false,"from":8,"quote":["You read tide tables."],"block":null,"fingerprints":"rbcy0zt4t1k4pi84uj0srwdtjr9ly9rbcy0zhwtwpumx7eduhwtwpu9wesovhwtwpu"}', '2026-12-31T08:32:44.785+00:00', NULL);
INSERT INTO "Thread" VALUES ('b7d2b7da-1b9f-4365-bb50-81f1c5686de2', '01a2cb3a-e083-7c12-aa8b-80f999930d57', 1, '71cd668e-a73f-4d14-b50c-cd3bd8397658', '{"kind":"lines","path":".claude/agents/tides.md","isDefinition":true,"isRemoved":false,"from":8,"quote":["You read tide tables."],"block":null,"fingerprints":"rbcy0zt4t1k4pi84uj0srwdtjr9ly9rbcy0zhwtwpumx7eduhwtwpu9wesovhwtwpu"}', '2026-12-31T08:32:44.811+00:00', NULL);
INSERT INTO "Comment" VALUES (1, '5c06b2f2-00ac-4a8e-8f48-13820b1dbc96', 'local-owner', 'Shorter?', 'You read tables.', NULL, '2026-12-31T08:32:44.758+00:00', NULL);
INSERT INTO "Comment" VALUES (2, '55fc05c4-65b8-4204-94a7-32cdebb38b5b', 'ecf7d423-f99f-42fc-8b08-987bf65e99b4', 'Shorter?', 'You read tables.', NULL, '2026-12-31T08:32:44.777+00:00', NULL);
INSERT INTO "Comment" VALUES (3, '81801e79-b0af-4275-a324-3cde66156cd1', '84b45228-95a5-41d6-86a5-d42850cf68e1', 'Shorter?', 'You read tables.', NULL, '2026-12-31T08:32:44.786+00:00', NULL);
INSERT INTO "Comment" VALUES (4, 'b7d2b7da-1b9f-4365-bb50-81f1c5686de2', '4c75e74d-2859-4b99-8cf3-7d107f8068d4', 'Shorter?', 'You read tables.', NULL, '2026-12-31T08:32:44.813+00:00', NULL);
INSERT INTO "Notification" VALUES (1, '8d5941bf-3f16-4154-9cba-d4ef33518723', 'local-owner', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"kind":"review-requested","review":1,"version":3}', '2026-12-31T08:32:44.700+00:00', '2026-12-31T08:32:44.971+00:00');
INSERT INTO "Notification" VALUES (2, 'local-owner', 'ecf7d423-f99f-42fc-8b08-987bf65e99b4', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"kind":"commented","thread":"55fc05c4-65b8-4204-94a7-32cdebb38b5b","excerpt":"Shorter?"}', '2026-12-31T08:32:44.780+00:00', NULL);
INSERT INTO "Notification" VALUES (3, 'local-owner', '84b45228-95a5-41d6-86a5-d42850cf68e1', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"kind":"commented","thread":"81801e79-b0af-4275-a324-3cde66156cd1","excerpt":"Shorter?"}', '2026-12-31T08:32:44.789+00:00', NULL);
INSERT INTO "Notification" VALUES (4, 'local-owner', '4c75e74d-2859-4b99-8cf3-7d107f8068d4', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"kind":"commented","thread":"b7d2b7da-1b9f-4365-bb50-81f1c5686de2","excerpt":"Shorter?"}', '2026-12-31T08:32:44.816+00:00', NULL);
INSERT INTO "Notification" VALUES (5, 'local-owner', 'local-owner', '01a2cb3a-e083-77b8-9976-952628b9451a', '{"kind":"evaluated","version":1,"verdict":"pass"}', '2026-12-31T08:32:44.934+00:00', '2026-12-31T08:32:44.932+00:00');
INSERT INTO "Notification" VALUES (6, 'local-owner', '8d5941bf-3f16-4154-9cba-d4ef33518723', '01a2cb3a-e083-7c12-aa8b-80f999930d57', '{"kind":"approved","review":1,"version":3}', '2026-12-31T08:32:44.965+00:00', NULL);
INSERT INTO "Notification" VALUES (7, 'local-owner', 'local-owner', '01a2cb3a-e083-77b8-9976-952628b9451a', '{"kind":"evaluated","version":2,"verdict":"pass"}', '2026-12-31T08:32:45.280+00:00', '2026-12-31T08:32:45.279+00:00');
INSERT INTO "User" VALUES ('local-owner', 'Founder', 'founder@studio.test', 0, NULL, '2026-12-31T08:32:42.488+00:00', '2026-12-31T08:32:42.488+00:00');
INSERT INTO "User" VALUES ('57d4d45b-f581-45d8-b25d-362b6283cc08', 'Owner', 'owner@studio.test', 0, NULL, '2026-12-31T08:32:44.248+00:00', '2026-12-31T08:32:44.248+00:00');
INSERT INTO "User" VALUES ('04ffbe7d-6bff-48ec-930b-51b5d3026e50', 'Editor', 'editor@studio.test', 0, NULL, '2026-12-31T08:32:44.529+00:00', '2026-12-31T08:32:44.529+00:00');
INSERT INTO "User" VALUES ('8d5941bf-3f16-4154-9cba-d4ef33518723', 'Reviewer', 'reviewer@studio.test', 0, NULL, '2026-12-31T08:32:44.538+00:00', '2026-12-31T08:32:44.538+00:00');
INSERT INTO "User" VALUES ('9066d7ea-cec8-4218-a135-8169b38d23f5', 'Viewer', 'viewer@studio.test', 0, NULL, '2026-12-31T08:32:44.548+00:00', '2026-12-31T08:32:44.548+00:00');
INSERT INTO "Session" VALUES ('local-owner', 'ca5ace1758249e9e8c23756c58f24120', 'local-owner', '2027-01-30T08:32:42.491+00:00', NULL, NULL, '2026-12-31T08:32:42.488+00:00', '2026-12-31T08:32:42.488+00:00');
INSERT INTO "Session" VALUES ('57d4d45b-f581-45d8-b25d-362b6283cc08', '85f58d294f4f409dfc22e77359883240', '57d4d45b-f581-45d8-b25d-362b6283cc08', '2027-01-30T08:32:44.249+00:00', NULL, NULL, '2026-12-31T08:32:44.248+00:00', '2026-12-31T08:32:44.248+00:00');
INSERT INTO "Session" VALUES ('04ffbe7d-6bff-48ec-930b-51b5d3026e50', '3192f70cabe6d9126fe27e883be3b839', '04ffbe7d-6bff-48ec-930b-51b5d3026e50', '2027-01-30T08:32:44.530+00:00', NULL, NULL, '2026-12-31T08:32:44.529+00:00', '2026-12-31T08:32:44.529+00:00');
INSERT INTO "Session" VALUES ('8d5941bf-3f16-4154-9cba-d4ef33518723', 'b4ef838c80e96ccca6e38446fa95d6c7', '8d5941bf-3f16-4154-9cba-d4ef33518723', '2027-01-30T08:32:44.540+00:00', NULL, NULL, '2026-12-31T08:32:44.538+00:00', '2026-12-31T08:32:44.538+00:00');
INSERT INTO "Session" VALUES ('9066d7ea-cec8-4218-a135-8169b38d23f5', '73fcd1e02d636eeeb1234f08a78a4502', '9066d7ea-cec8-4218-a135-8169b38d23f5', '2027-01-30T08:32:44.549+00:00', NULL, NULL, '2026-12-31T08:32:44.548+00:00', '2026-12-31T08:32:44.548+00:00');
INSERT INTO "Account" VALUES ('local-owner', 'local-owner', 'credential', 'local-owner', '63c4089a44462d0051ad78f4ba124d0b:0dfb863f58f465adc4a605335cf65ec30e33b85e9d843d28d211fc0adf2684338d80ec9ef2f44a6567cf736be1a15489227b5c8ebbc74ca2f49be9aed467e993', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31T08:32:42.488+00:00', '2026-12-31T08:32:42.488+00:00');
INSERT INTO "Account" VALUES ('57d4d45b-f581-45d8-b25d-362b6283cc08', '57d4d45b-f581-45d8-b25d-362b6283cc08', 'credential', '57d4d45b-f581-45d8-b25d-362b6283cc08', '63c4089a44462d0051ad78f4ba124d0b:0dfb863f58f465adc4a605335cf65ec30e33b85e9d843d28d211fc0adf2684338d80ec9ef2f44a6567cf736be1a15489227b5c8ebbc74ca2f49be9aed467e993', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31T08:32:44.248+00:00', '2026-12-31T08:32:44.248+00:00');
INSERT INTO "Account" VALUES ('04ffbe7d-6bff-48ec-930b-51b5d3026e50', '04ffbe7d-6bff-48ec-930b-51b5d3026e50', 'credential', '04ffbe7d-6bff-48ec-930b-51b5d3026e50', '63c4089a44462d0051ad78f4ba124d0b:0dfb863f58f465adc4a605335cf65ec30e33b85e9d843d28d211fc0adf2684338d80ec9ef2f44a6567cf736be1a15489227b5c8ebbc74ca2f49be9aed467e993', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31T08:32:44.529+00:00', '2026-12-31T08:32:44.529+00:00');
INSERT INTO "Account" VALUES ('8d5941bf-3f16-4154-9cba-d4ef33518723', '8d5941bf-3f16-4154-9cba-d4ef33518723', 'credential', '8d5941bf-3f16-4154-9cba-d4ef33518723', '63c4089a44462d0051ad78f4ba124d0b:0dfb863f58f465adc4a605335cf65ec30e33b85e9d843d28d211fc0adf2684338d80ec9ef2f44a6567cf736be1a15489227b5c8ebbc74ca2f49be9aed467e993', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31T08:32:44.538+00:00', '2026-12-31T08:32:44.538+00:00');
INSERT INTO "Account" VALUES ('9066d7ea-cec8-4218-a135-8169b38d23f5', '9066d7ea-cec8-4218-a135-8169b38d23f5', 'credential', '9066d7ea-cec8-4218-a135-8169b38d23f5', '63c4089a44462d0051ad78f4ba124d0b:0dfb863f58f465adc4a605335cf65ec30e33b85e9d843d28d211fc0adf2684338d80ec9ef2f44a6567cf736be1a15489227b5c8ebbc74ca2f49be9aed467e993', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31T08:32:44.548+00:00', '2026-12-31T08:32:44.548+00:00');
INSERT INTO "Invitation" VALUES ('562dde15-f5a6-4414-a1b2-c74bbdf83023', 'a17fa6f5d4e10e2deaad658b8be3b7db237f06f3d2c6c52ea5e28752f5e22b8e', 'Newcomer', 'viewer', 'local-owner', '2026-12-31T08:32:44.821+00:00', '2027-01-07T08:32:44.819+00:00');
INSERT INTO "TestRun" VALUES (1, '1dcd997b-2beb-4509-880b-00782cab9e61', NULL, '01a2cb3a-e84c-7330-bbd7-12a9d0ffb088', 'recorded', NULL, '{}', 1000000, 4, '2026-12-31T08:32:45.179+00:00', 5);
INSERT INTO "TestResult" VALUES (1, 'case-1li1qfn', '{"caseId":"case-1li1qfn","ran":true,"passed":true,"fault":null,"grades":[{"assertion":{"kind":"contains","text":"six"},"status":"pass","breach":false,"byModel":false,"message":"The answer contains `six`."}],"flaw":null,"called":null,"canned":false,"tokens":{"input":0,"output":0},"ms":0}', '{"source":"recorded","model":null,"input":"When is high water?","turns":[{"type":"text","text":"At six."}],"textOnly":true,"answer":"At six.","tokens":{"input":0,"output":0},"ms":0}');
INSERT INTO "HistoryEntry" VALUES (1, 'm9GGL1p5zl0iY6Y1AYxM490pho15YziHp78DU2npWGs', 'log.csv', 'voyage', 'When do we sail?', 'tides', '[]', NULL, NULL, '2026-12-31T08:32:45.294+00:00');
INSERT INTO "PromptTemplate" VALUES ('ce0ae193-af28-452d-b044-caa1dc4a4757', 1, '{"name":"House style","description":"","status":"draft","scope":{"owner":"system","preference":""},"agent":"","parts":{"system":"{{prompt}}","tools":"","analysis":"","format":"","constraints":"","user":""}}', '2026-12-31T08:32:45.334+00:00', NULL);
INSERT INTO "CatalogEntry" VALUES ('formula', 'lead_score_2', 1, '{"title":"Lead score","description":"Scores a sales lead from 0 to 100 on budget, authority, need and timeline (BANT), from the strength of the evidence for each.","inputs":[{"name":"budget","type":"choice","description":"What the evidence shows of the budget. `against` when it speaks against, `unknown` when there is none.","choices":["allocated","spent_on_alternative","affordable","against","unknown"]},{"name":"authority","type":"choice","description":"What the evidence shows of the authority. `against` when it speaks against, `unknown` when there is none.","choices":["signer","evaluator","user","against","unknown"]},{"name":"need","type":"choice","description":"What the evidence shows of the need. `against` when it speaks against, `unknown` when there is none.","choices":["costed","named","general","against","unknown"]},{"name":"timeline","type":"choice","description":"What the evidence shows of the timeline. `against` when it speaks against, `unknown` when there is none.","choices":["this_quarter","this_year","some_day","against","unknown"]}],"outputs":[{"name":"budget_points","expression":"switch(budget, \"allocated\", 25, \"spent_on_alternative\", 15, \"affordable\", 5, \"against\", 0, \"unknown\", 10)","description":"From 0 to 25."},{"name":"authority_points","expression":"switch(authority, \"signer\", 25, \"evaluator\", 15, \"user\", 5, \"against\", 0, \"unknown\", 10)","description":"From 0 to 25."},{"name":"need_points","expression":"switch(need, \"costed\", 25, \"named\", 15, \"general\", 5, \"against\", 0, \"unknown\", 10)","description":"From 0 to 25."},{"name":"timeline_points","expression":"switch(timeline, \"this_quarter\", 25, \"this_year\", 15, \"some_day\", 5, \"against\", 0, \"unknown\", 10)","description":"From 0 to 25."},{"name":"enough_evidence","expression":"sum([budget, authority, need, timeline] != \"unknown\") >= 2","description":"Whether two parts or more have evidence."},{"name":"score","expression":"if(enough_evidence, budget_points + authority_points + need_points + timeline_points, 50)","description":"The four parts together, or 50 without enough evidence."}],"examples":[{"inputs":{"budget":"allocated","authority":"evaluator","need":"costed","timeline":"this_quarter"},"expected":{"authority_points":"15","score":"90"}},{"inputs":{"budget":"unknown","authority":"unknown","need":"general","timeline":"unknown"},"expected":{"enough_evidence":"false","score":"50"}},{"inputs":{"budget":"against","authority":"user","need":"named","timeline":"unknown"},"expected":{"enough_evidence":"true","score":"30"}}]}', NULL);
INSERT INTO "CatalogEntry" VALUES ('spec', 'tide-height', 1, '{"name":"tide-height","description":"Gives the height of the tide: at a port, at a time.","inputs":[{"name":"port","description":"Its name"}],"outputs":[{"name":"height","description":"In metres"}],"examples":[{"given":"Dover at high water","expected":"6.8"}],"dataSource":""}', NULL);
INSERT INTO "ModelEndpoint" VALUES ('cmybb39su0002bq7dqnrkl9e9', 'ollama', 'https://models.test/v1', 'small', '{"sealed":"W5j17b7ioWmggSEhFYJwvCRVZCrBD9kAUNeFrDh2nCV0tyQVoh1dlU2WJQ=="}', 9, 1);
INSERT INTO "ApiToken" VALUES ('b889ec6e-421b-4e11-8c1f-5025585d4b42', '1b97367888b90d23ad9712a817ec3935bba424a0e60d4603ef87dffa0ca73d26', '["read","write"]', 'local-owner', '2026-12-31T08:32:45.932+00:00', NULL, NULL, NULL);
INSERT INTO "HistoryAnalysis" VALUES ('4846ab802e4204dbb5909fc40f71a66c720a8e6196eedb19404209ddcee362f6', '{"clusters":[],"unserved":0,"leftOut":0}');
INSERT INTO "Target" VALUES ('cmybb39dl0000bq7d7roeo6q9', 'harbour', 'folder', '/srv/harbour', '["claude"]', 0, NULL, NULL, '{"files":[[".claude/agents/tides.md",null]],"folders":[".claude",".claude/agents"]}', '2026-12-31T08:32:45.370+00:00', NULL);
INSERT INTO "Target" VALUES ('cmybb39f20001bq7d7enmmgcu', 'claw', 'gateway', 'ws://127.0.0.1:32859', '["openclaw"]', 0, '{"sealed":"vIKGS7z+WrRHKBuUb3bwVc2uJ4gTPUEAV5PgawnVIBNmUnjaOB70i9lpdf7wCOnYXgcG"}', '{"sealed":"nJ+7oOlBDn1Iqdm4GZCh7ZHQRv+LTCM+29pujetKSfXG2uV7LOd/Jd8WB7Nn99LNR7UGi6QsQQ3OON7YVyUhErWrCtJa1W03Nl4sppBsxejfbIPFPPuJoE9qDtiSFQR0pviJm6tjlzF/DoCN30J+I2TPIe/BWCEYZpi/z53/P3ZiDNNNb2YuYF6NV55akT0ztsDn"}', NULL, '2026-12-31T08:32:45.422+00:00', NULL);
INSERT INTO "Installation" VALUES (1, 'cmybb39dl0000bq7d7roeo6q9', '01a2cb3a-e083-7c12-aa8b-80f999930d57', 'claude', '01a2cb3a-e49e-7bda-a5f4-5ea89791083e', 'be555fdb1ab572e1c6c822f9b2852039ff37f84f5bde20472f1128b11faa3888', 1, 'local-owner', '2026-12-31T08:32:45.406+00:00', 'null', '[{"path":".claude/agents/tides.md","text":"---\nname: tides\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in GMT.\n","encoding":"utf-8","hash":"cf1cb92bbf07d03203ce4e4b152c7787a4a882ea674e9ba85be8775412a98519"}]');
INSERT INTO "Installation" VALUES (2, 'cmybb39f20001bq7d7enmmgcu', '01a2cb3a-e981-721f-a10a-810db88bb746', 'openclaw', '01a2cb3a-e99d-795b-a88b-a6b708e057ff', 'c521404fb0d60fbef7d0f601d775ae6047d372ac75c133325e06fa2b4f6841c4', 1, 'local-owner', '2026-12-31T08:32:45.910+00:00', '{"originals":[]}', '[{"path":"refund-desk-manager/AGENTS.md","text":"# Front Desk\n\nRoute each request.\n\nRoutes each refund request to the right member.\n\n## Your place in the team\n\nYou are `refund-desk-manager` (Front Desk), in the team “Refund Desk”. You coordinate it: work comes to you first, and you report the result.\n\n## The team''s mission\n\nEvery request is answered within a day.\n\n## Members\n\n- `refund-desk-checker` (Checker): Checks a request against the refund policy.\n- `refund-desk-payer` (Payer): Records the payment of a refund that is due.\n\n## Where the work goes next\n\nTake the first of these that holds. A missing field equals `null`, and any other comparison with it is false.\n\n1. If `refund.due == true`: hand to `refund-desk-payer`.\n2. Otherwise: hand to `refund-desk-checker`.\n\n## Carrying out handoffs\n\nMembers do not call each other, and see only what you send them. Each ends its answer with `Next: <member>`: send that member the work, with the data gathered so far. Where it names you, decide where the work goes. When every branch has ended with `Next: none`, sum up the result. Pass any line that starts with `Escalate:` on to the person at once.\n\n## Your tools\n\nUse only these tools, or this host''s equivalents: `Read`. You may always hand work to the members.\n\n## Calling the members\n\nTo hand work to a member, call `sessions_spawn` with its `agentId` from this list, and a `task` that holds all that it needs to know. If you are not offered that tool, reach it through `tool_call`. Its answer comes later as a message, so end your turn with `sessions_yield` instead of asking for it. A member can use only the tools that you hold, so you have some that are not for your own work.\n\n- Checker (`checker`): `agentId: \"refund-desk-checker\"`\n- Payer (`payer`): `agentId: \"refund-desk-payer\"`\n","encoding":"utf-8","hash":"fc0348b6e491dae7e1b21bbef0b4a8bc7d98a1e7722bd2396e4754e4036b044c"},{"path":"refund-desk-manager/SOUL.md","text":"# Front Desk — Soul\n","encoding":"utf-8","hash":"25fcf6284a8cc6144625f79a799bbdf3441ba068e2c114b1277686a677ec7baf"},{"path":"refund-desk-manager/IDENTITY.md","text":"# Identity\n\n- Name: Front Desk\n","encoding":"utf-8","hash":"76c1f5c1bb53e8ad3ebf0ec28c9295deb5786dd6a77a2348e5870b13677a5486"},{"path":"refund-desk-manager/settings","text":"{\n  \"description\": \"Routes each refund request to the right member.\",\n  \"identity.name\": \"Front Desk\",\n  \"name\": \"Front Desk\",\n  \"skills\": [],\n  \"subagents.allowAgents\": [\n    \"refund-desk-checker\",\n    \"refund-desk-payer\"\n  ],\n  \"subagents.requireAgentId\": true,\n  \"tools.allow\": [\n    \"read\",\n    \"sessions_spawn\",\n    \"sessions_yield\",\n    \"subagents\",\n    \"write\"\n  ]\n}\n","encoding":"utf-8","hash":"dfdb958b70120549bae20972a48ba9bb3f4dbb1810a0191e9ffe9efc4861df27"},{"path":"refund-desk-checker/AGENTS.md","text":"# Checker\n\nCompare the request with the policy.\n\nChecks a request against the refund policy.\n\n## Your place in the team\n\nYou are `refund-desk-checker` (Checker), in the team “Refund Desk”. `refund-desk-manager` coordinates it.\n\n## Where the work goes next\n\nA missing field equals `null`, and any other comparison with it is false.\n\n- If `refund.due == true`: hand to `refund-desk-manager`, with `refund.amount`.\n\nDo not call another member yourself. End your answer with a line `Next: <member>` for each handoff that you take, or `Next: none` if the work ends with you. The coordinator carries it out.\n\n## Your tools\n\nUse only these tools, or this host''s equivalents: `Read`, `Grep`.\n\n## Personality\n\nExact.\n\n## Working Style\n\nReads twice.\n\n## Principles\n\n- Cite the clause\n","encoding":"utf-8","hash":"c6bd3cdbd5b55d1690861445428a521850e6e6627594fc4f1e01f8b1ed796bcd"},{"path":"refund-desk-checker/SOUL.md","text":"# Checker — Soul\n\n## Personality\n\nExact.\n\n## Working Style\n\nReads twice.\n\n## Principles\n\n- Cite the clause\n","encoding":"utf-8","hash":"cf6507367fda84383d3af76f1fa7401a9baa976fb38419b333240c56a0e42d94"},{"path":"refund-desk-checker/IDENTITY.md","text":"# Identity\n\n- Name: Checker\n","encoding":"utf-8","hash":"a9156229519a3bc6c99165013b03c8051b89dc55cdf1053b41147efc6751171f"},{"path":"refund-desk-checker/settings","text":"{\n  \"description\": \"Checks a request against the refund policy.\",\n  \"identity.name\": \"Checker\",\n  \"name\": \"Checker\",\n  \"skills\": [],\n  \"tools.allow\": [\n    \"read\"\n  ]\n}\n","encoding":"utf-8","hash":"74c0b13b6b8e0535cda9da889be592f69a802c08ac072d59fd6678e273873738"},{"path":"refund-desk-payer/AGENTS.md","text":"# Payer\n\nRecord the payment.\n\nRecords the payment of a refund that is due.\n\n## Your place in the team\n\nYou are `refund-desk-payer` (Payer), in the team “Refund Desk”. `refund-desk-manager` coordinates it.\n\n## Where the work goes next\n\nDo not call another member yourself. End your answer with a line `Next: <member>` for each handoff that you take, or `Next: none` if the work ends with you. The coordinator carries it out.\n\n## When to call in a person\n\n- If `refund.amount > 500`: tell a person by slack, for an answer within 30 min.\n\nIf you have no tool that reaches them, put it in your answer, on a line that starts with `Escalate:`.\n\n## Your tools\n\nUse only these tools, or this host''s equivalents: `Read`, `Write`.\n","encoding":"utf-8","hash":"478de4e372dc902acbbcf9c41757287ceddc94b7e65844955795d9ead4817e8e"},{"path":"refund-desk-payer/SOUL.md","text":"# Payer — Soul\n","encoding":"utf-8","hash":"a0ec2ae543a79b6db219724b50bd73971735bbfe626ff735eb95660451f8c9ae"},{"path":"refund-desk-payer/IDENTITY.md","text":"# Identity\n\n- Name: Payer\n","encoding":"utf-8","hash":"490167e5cf270e5218cee6692afec466ed36f8bfe2e94bd4647b4152221b233a"},{"path":"refund-desk-payer/settings","text":"{\n  \"description\": \"Records the payment of a refund that is due.\",\n  \"identity.name\": \"Payer\",\n  \"name\": \"Payer\",\n  \"skills\": [],\n  \"tools.allow\": [\n    \"read\",\n    \"write\"\n  ]\n}\n","encoding":"utf-8","hash":"37dd3390e9384d2661faa86bf6d4038678c133ec6419b1358f97517f309a4d4a"},{"path":"~/.agents/teams/refund-desk/team.md","text":"---\nname: \"Refund Desk\"\ndescription: \"Checks refund requests and pays those that are due.\"\nversion: \"1.0.0\"\nagents:\n  - id: manager\n    name: \"Front Desk\"\n    role: coordinator\n  - id: checker\n    name: \"Checker\"\n    role: worker\n  - id: payer\n    name: \"Payer\"\n    role: worker\n---\n\nEvery request is answered within a day.\n\n<!-- muster:brief -->\n\n## Members\n\n- `manager` (Front Desk): Routes each refund request to the right member.\n- `checker` (Checker): Checks a request against the refund policy.\n- `payer` (Payer): Records the payment of a refund that is due.\n\n<!-- /muster:brief -->\n","encoding":"utf-8","hash":"eff25f2d8da94552acd3cf7a680b6743cf158b343603d973a3cee2b4355910ca"},{"path":"~/.agents/teams/refund-desk/agents/manager/agent.md","text":"---\nid: manager\nagentId: \"refund-desk-manager\"\nname: \"Front Desk\"\ndescription: \"Routes each refund request to the right member.\"\n---\n\n# Front Desk\n\nRoute each request.\n\n<!-- muster:brief -->\n\n## Your place in the team\n\nYou are `manager` (Front Desk), in the team “Refund Desk”. You coordinate it: work comes to you first, and you report the result.\n\n## The team''s mission\n\nEvery request is answered within a day.\n\n## Members\n\n- `checker` (Checker): Checks a request against the refund policy.\n- `payer` (Payer): Records the payment of a refund that is due.\n\n## Where the work goes next\n\nTake the first of these that holds. A missing field equals `null`, and any other comparison with it is false.\n\n1. If `refund.due == true`: hand to `payer`.\n2. Otherwise: hand to `checker`.\n\n## Carrying out handoffs\n\nMembers do not call each other, and see only what you send them. Each ends its answer with `Next: <member>`: send that member the work, with the data gathered so far. Where it names you, decide where the work goes. When every branch has ended with `Next: none`, sum up the result. Pass any line that starts with `Escalate:` on to the person at once.\n\n## Your tools\n\nUse only these tools, or this host''s equivalents: `Read`. You may always hand work to the members.\n\n<!-- /muster:brief -->\n","encoding":"utf-8","hash":"ae62faf4302e400d1777c01f0da3488acbe53673f91a54eccac2cfab19013efb"},{"path":"~/.agents/teams/refund-desk/agents/manager/soul.md","text":"# Front Desk — Soul\n\n## Personality\n\n## Working Style\n\n## Principles\n","encoding":"utf-8","hash":"53bc6ee572efa0e54d72c624221630cbc5e71cfde508375be2a96c54c0399868"},{"path":"~/.agents/teams/refund-desk/agents/manager/skills.json","text":"{\n  \"version\": 1,\n  \"skills\": {}\n}\n","encoding":"utf-8","hash":"6d57406a7c5268c5c99442d2874449bd59ca8bbdec340ead8d6e7e5605b657d2"},{"path":"~/.agents/teams/refund-desk/agents/checker/agent.md","text":"---\nid: checker\nagentId: \"refund-desk-checker\"\nname: \"Checker\"\ndescription: \"Checks a request against the refund policy.\"\n---\n\n# Checker\n\nCompare the request with the policy.\n\n<!-- muster:brief -->\n\n## Your place in the team\n\nYou are `checker` (Checker), in the team “Refund Desk”. `manager` coordinates it.\n\n## Where the work goes next\n\nA missing field equals `null`, and any other comparison with it is false.\n\n- If `refund.due == true`: hand to `manager`, with `refund.amount`.\n\nDo not call another member yourself. End your answer with a line `Next: <member>` for each handoff that you take, or `Next: none` if the work ends with you. The coordinator carries it out.\n\n## Your tools\n\nUse only these tools, or this host''s equivalents: `Read`, `Grep`.\n\n<!-- /muster:brief -->\n","encoding":"utf-8","hash":"4747b15111406620dbdfd4565eee64eba36243bbfe6da5b20d059001dfb011d2"},{"path":"~/.agents/teams/refund-desk/agents/checker/soul.md","text":"# Checker — Soul\n\n## Personality\n\nExact.\n\n## Working Style\n\nReads twice.\n\n## Principles\n\n- Cite the clause\n","encoding":"utf-8","hash":"cf6507367fda84383d3af76f1fa7401a9baa976fb38419b333240c56a0e42d94"},{"path":"~/.agents/teams/refund-desk/agents/checker/skills.json","text":"{\n  \"version\": 1,\n  \"skills\": {}\n}\n","encoding":"utf-8","hash":"6d57406a7c5268c5c99442d2874449bd59ca8bbdec340ead8d6e7e5605b657d2"},{"path":"~/.agents/teams/refund-desk/agents/payer/agent.md","text":"---\nid: payer\nagentId: \"refund-desk-payer\"\nname: \"Payer\"\ndescription: \"Records the payment of a refund that is due.\"\n---\n\n# Payer\n\nRecord the payment.\n\n<!-- muster:brief -->\n\n## Your place in the team\n\nYou are `payer` (Payer), in the team “Refund Desk”. `manager` coordinates it.\n\n## Where the work goes next\n\nDo not call another member yourself. End your answer with a line `Next: <member>` for each handoff that you take, or `Next: none` if the work ends with you. The coordinator carries it out.\n\n## When to call in a person\n\n- If `refund.amount > 500`: tell a person by slack, for an answer within 30 min.\n\nIf you have no tool that reaches them, put it in your answer, on a line that starts with `Escalate:`.\n\n## Your tools\n\nUse only these tools, or this host''s equivalents: `Read`, `Write`.\n\n<!-- /muster:brief -->\n","encoding":"utf-8","hash":"04a319c55728d1590029aae934164312b7b74c7a5140ffdcd7ccb61e410acbae"},{"path":"~/.agents/teams/refund-desk/agents/payer/soul.md","text":"# Payer — Soul\n\n## Personality\n\n## Working Style\n\n## Principles\n","encoding":"utf-8","hash":"95e42466dcad996c498116ca6e6e9b7b778059f6130385a72c599c3eacde3a88"},{"path":"~/.agents/teams/refund-desk/agents/payer/skills.json","text":"{\n  \"version\": 1,\n  \"skills\": {}\n}\n","encoding":"utf-8","hash":"6d57406a7c5268c5c99442d2874449bd59ca8bbdec340ead8d6e7e5605b657d2"}]');
INSERT INTO "GatewayClaim" VALUES ('cmybb39f20001bq7d7enmmgcu', 'refund-desk-manager', '{"designId":"01a2cb3a-e981-721f-a10a-810db88bb746","member":"manager","isOurs":true,"makingSince":null,"known":[{"AGENTS.md":"# Front Desk\n\nRoute each request.\n\nRoutes each refund request to the right member.\n\n## Your place in the team\n\nYou are `refund-desk-manager` (Front Desk), in the team “Refund Desk”. You coordinate it: work comes to you first, and you report the result.\n\n## The team''s mission\n\nEvery request is answered within a day.\n\n## Members\n\n- `refund-desk-checker` (Checker): Checks a request against the refund policy.\n- `refund-desk-payer` (Payer): Records the payment of a refund that is due.\n\n## Where the work goes next\n\nTake the first of these that holds. A missing field equals `null`, and any other comparison with it is false.\n\n1. If `refund.due == true`: hand to `refund-desk-payer`.\n2. Otherwise: hand to `refund-desk-checker`.\n\n## Carrying out handoffs\n\nMembers do not call each other, and see only what you send them. Each ends its answer with `Next: <member>`: send that member the work, with the data gathered so far. Where it names you, decide where the work goes. When every branch has ended with `Next: none`, sum up the result. Pass any line that starts with `Escalate:` on to the person at once.\n\n## Your tools\n\nUse only these tools, or this host''s equivalents: `Read`. You may always hand work to the members.\n\n## Calling the members\n\nTo hand work to a member, call `sessions_spawn` with its `agentId` from this list, and a `task` that holds all that it needs to know. If you are not offered that tool, reach it through `tool_call`. Its answer comes later as a message, so end your turn with `sessions_yield` instead of asking for it. A member can use only the tools that you hold, so you have some that are not for your own work.\n\n- Checker (`checker`): `agentId: \"refund-desk-checker\"`\n- Payer (`payer`): `agentId: \"refund-desk-payer\"`\n","SOUL.md":"# Front Desk — Soul\n","IDENTITY.md":"# Identity\n\n- Name: Front Desk\n","name":"Front Desk","identity.name":"Front Desk","description":"Routes each refund request to the right member.","skills":[],"subagents.allowAgents":["refund-desk-checker","refund-desk-payer"],"subagents.requireAgentId":true,"tools.allow":["read","sessions_spawn","sessions_yield","subagents","write"],"tools.alsoAllow":null}],"original":null,"left":{},"agreedTools":{"allow":["read","sessions_spawn","sessions_yield","subagents","write"],"deny":[]}}');
INSERT INTO "GatewayClaim" VALUES ('cmybb39f20001bq7d7enmmgcu', 'refund-desk-checker', '{"designId":"01a2cb3a-e981-721f-a10a-810db88bb746","member":"checker","isOurs":true,"makingSince":null,"known":[{"AGENTS.md":"# Checker\n\nCompare the request with the policy.\n\nChecks a request against the refund policy.\n\n## Your place in the team\n\nYou are `refund-desk-checker` (Checker), in the team “Refund Desk”. `refund-desk-manager` coordinates it.\n\n## Where the work goes next\n\nA missing field equals `null`, and any other comparison with it is false.\n\n- If `refund.due == true`: hand to `refund-desk-manager`, with `refund.amount`.\n\nDo not call another member yourself. End your answer with a line `Next: <member>` for each handoff that you take, or `Next: none` if the work ends with you. The coordinator carries it out.\n\n## Your tools\n\nUse only these tools, or this host''s equivalents: `Read`, `Grep`.\n\n## Personality\n\nExact.\n\n## Working Style\n\nReads twice.\n\n## Principles\n\n- Cite the clause\n","SOUL.md":"# Checker — Soul\n\n## Personality\n\nExact.\n\n## Working Style\n\nReads twice.\n\n## Principles\n\n- Cite the clause\n","IDENTITY.md":"# Identity\n\n- Name: Checker\n","name":"Checker","identity.name":"Checker","description":"Checks a request against the refund policy.","skills":[],"tools.allow":["read"],"tools.alsoAllow":null}],"original":null,"left":{},"agreedTools":null}');
INSERT INTO "GatewayClaim" VALUES ('cmybb39f20001bq7d7enmmgcu', 'refund-desk-payer', '{"designId":"01a2cb3a-e981-721f-a10a-810db88bb746","member":"payer","isOurs":true,"makingSince":null,"known":[{"AGENTS.md":"# Payer\n\nRecord the payment.\n\nRecords the payment of a refund that is due.\n\n## Your place in the team\n\nYou are `refund-desk-payer` (Payer), in the team “Refund Desk”. `refund-desk-manager` coordinates it.\n\n## Where the work goes next\n\nDo not call another member yourself. End your answer with a line `Next: <member>` for each handoff that you take, or `Next: none` if the work ends with you. The coordinator carries it out.\n\n## When to call in a person\n\n- If `refund.amount > 500`: tell a person by slack, for an answer within 30 min.\n\nIf you have no tool that reaches them, put it in your answer, on a line that starts with `Escalate:`.\n\n## Your tools\n\nUse only these tools, or this host''s equivalents: `Read`, `Write`.\n","SOUL.md":"# Payer — Soul\n","IDENTITY.md":"# Identity\n\n- Name: Payer\n","name":"Payer","identity.name":"Payer","description":"Records the payment of a refund that is due.","skills":[],"tools.allow":["read","write"],"tools.alsoAllow":null}],"original":null,"left":{},"agreedTools":null}');
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES ('AuditEvent', 68);
INSERT INTO "sqlite_sequence" VALUES ('Draft', 11);
INSERT INTO "sqlite_sequence" VALUES ('Evaluation', 6);
INSERT INTO "sqlite_sequence" VALUES ('Release', 3);
INSERT INTO "sqlite_sequence" VALUES ('Review', 1);
INSERT INTO "sqlite_sequence" VALUES ('Notification', 7);
INSERT INTO "sqlite_sequence" VALUES ('Comment', 4);
INSERT INTO "sqlite_sequence" VALUES ('Decision', 1);
INSERT INTO "sqlite_sequence" VALUES ('TestRun', 1);
INSERT INTO "sqlite_sequence" VALUES ('HistoryEntry', 1);
INSERT INTO "sqlite_sequence" VALUES ('Installation', 2);
DELETE FROM "search_data";
INSERT INTO "search_data" VALUES (1, X'0B1A6F007C');
INSERT INTO "search_data" VALUES (10, X'00000000FF000001010A10000A0101010101010202020101020201010103010103030101010401010404010101050101050500000106010106060101010701010707000001080101080800000109010109090000010A01010A0A000001');
INSERT INTO "search_data" VALUES (137438953473, X'000001330230610108010106060108010106060203736B7301060101080106010108010562756F797302040203010463726577010601010701060101070109646570617274757265010601010B010601010B0103666F7201060101090106010109010467697665010601030601060103060102696E010601030801060103080105706C616E73010601010201060101020104726561640106010303010601030301087361696C696E67730106010103010601010301067461626C6573010601030501060103050203696465010601030401060103040501730104020303026D65010601010C010601010C05017301060103070106010307010375736501060101040106010104020274630106010309010601030901047768656E010601010501060101050103796F7501060103020106010302040F0F0B10150F100E111014120F070E0D0F0E10');
INSERT INTO "search_data" VALUES (274877906945, X'000000CD0230610108010106060203736B73010601010801046372657701060101070109646570617274757265010601010B0103666F72010601010901046769766501060103060102696E01060103080105706C616E730106010102010472656164010601030301087361696C696E6773010601010301067461626C65730106010305020369646501060103040501730104020303026D65010601010C05017301060103070103757365010601010402027463010601030901047768656E01060101050103796F75010601030204090A0B100A0B090C0B0F0D0A0709080A090B');
INSERT INTO "search_data" VALUES (412316860417, X'000000D10230610208010106060203736B730206010108010562756F79730204020301046372657702060101070109646570617274757265020601010B0103666F72020601010901046769766502060103060102696E02060103080105706C616E730206010102010472656164020601030301087361696C696E6773020601010301067461626C657302060103050203696465020601030403026D65020601010C05017302060103070103757365020601010402027463020601030901047768656E02060101050103796F75020601030204090A0B0B100A0B090C0B0F0D0A09080A090B');
INSERT INTO "search_data" VALUES (549755813889, X'000000CD0230610108010106060203736B73010601010801046372657701060101070109646570617274757265010601010B0103666F720106010109010467697665010601030602026D7401060103090102696E01060103080105706C616E730106010102010472656164010601030301087361696C696E6773010601010301067461626C65730106010305020369646501060103040501730104020303026D65010601010C05017301060103070103757365010601010401047768656E01060101050103796F75010601030204090A0B100A0B09090C0B0F0D0A0709080A0B');
INSERT INTO "search_data" VALUES (687194767361, X'000000CE0230610108010106060203736B7301060101080103627374010601030901046372657701060101070109646570617274757265010601010B0103666F72010601010901046769766501060103060102696E01060103080105706C616E730106010102010472656164010601030301087361696C696E6773010601010301067461626C65730106010305020369646501060103040501730104020303026D65010601010C05017301060103070103757365010601010401047768656E01060101050103796F75010601030204090A0A0B100A0B090C0B0F0D0A0709080A0B');
INSERT INTO "search_data" VALUES (824633720833, X'0000007C06306861697475070402030103E4BDA007060103020301BF070601010B0103E59BBE070E010105060103060202AFB9070C0101030103040103E697B6070601010A0202A0B8070C0101020103030202B5B7070E010104060103050103E794A8070601010C0103E8A68107060101070103E99C800706010106040B0A080E0C0A0C0D0A0A');
INSERT INTO "search_data" VALUES (962072674305, X'000000860730636861727473070203010568616974750702020103E4BDA007060103020301BF070601010B0103E59BBE070E010105060103060202AFB9070C0101030103040103E697B6070601010A0202A0B8070C0101020103030202B5B7070E010104060103050103E794A8070601010C0103E8A68107060101070103E99C800706010106040B0A0A080E0C0A0C0D0A0A');
INSERT INTO "search_data" VALUES (1099511627777, X'000000B302306109100101030103030B060203736B73090601030E010463726577090601030D010964657061727475726509060103110103666F72090601030F0108706970656C696E65090601030502036C616E090C010102010302050173090601030801077361696C696E67090C010104010304080173090601030901047465616D09040304020469646573090C02040103060303026D6509060103120103757365090601030A01047768656E090601030B040D0A0B100A0F0D0811080A0E090A');
INSERT INTO "search_data" VALUES (1236950581249, X'000000D10230610208010106060203736B730206010108010562756F79730204020301046372657702060101070109646570617274757265020601010B0103666F72020601010901046769766502060103060102696E02060103080105706C616E730206010102010472656164020601030301087361696C696E6773020601010301067461626C657302060103050203696465020601030403026D65020601010C05017302060103070103757365020601010402027463020601030901047768656E02060101050103796F75020601030204090A0B0B100A0B090C0B0F0D0A09080A090B');
INSERT INTO "search_data" VALUES (1374389534721, X'000001820230610B0A0103070A1902066761696E73740B0601031102026E640B0C01010501030A03067377657265640B06010305020272650B060101090107636865636B65720B0801030C030601730B0C01010201030E01036461790B06010308020365736B0B0C030401031504020275650B0C01010A01032A0104656163680B060103190204766572790B06010302010566726F6E740B0601031601036875620B06010309010269730B080103042701066D656D6265720B0601031F01026F660B06010325010570617965720B080103200304046D656E740B060103240401730B0601010602056F6C6963790B0601031401077265636F7264730B06010322030466756E640B140204010103010313090F030571756573740B0A0103030F0D0801730B060101040204696768740B0601031E02056F757465730B06010318010573706F6B650B0601030B0104746861740B0C0101080103280301650B0A0103120D0803036F73650B0601010702016F0B0601031C010677697468696E0B06010306040A0D0C0D090F0B0A0D0C0B0B0C0A0A0D090D0B080C0E120E080B0C0C0E0A0A08');
INSERT INTO "search_data" VALUES (9007336693694464, X'04000000000000020000000000000001000000020000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "search_data" VALUES (9007474132647936, X'04000000000000010000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "search_data" VALUES (9007611571601408, X'04000000000000010000000000000000000000020000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "search_data" VALUES (9007749010554880, X'04000000000000010000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO "search_data" VALUES (9008023888461824, X'04000000000000010000000000000000000000000000000000000000000000000000000000000007000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
DELETE FROM "search_idx";
INSERT INTO "search_idx" VALUES (1, X'', 2);
INSERT INTO "search_idx" VALUES (2, X'', 2);
INSERT INTO "search_idx" VALUES (3, X'', 2);
INSERT INTO "search_idx" VALUES (4, X'', 2);
INSERT INTO "search_idx" VALUES (5, X'', 2);
INSERT INTO "search_idx" VALUES (6, X'', 2);
INSERT INTO "search_idx" VALUES (7, X'', 2);
INSERT INTO "search_idx" VALUES (8, X'', 2);
INSERT INTO "search_idx" VALUES (9, X'', 2);
INSERT INTO "search_idx" VALUES (10, X'', 2);
DELETE FROM "search_docsize";
INSERT INTO "search_docsize" VALUES (1, X'020B0008', 5);
INSERT INTO "search_docsize" VALUES (2, X'020B0008', 9);
INSERT INTO "search_docsize" VALUES (7, X'020B0005', 7);
INSERT INTO "search_docsize" VALUES (9, X'04030011', 8);
INSERT INTO "search_docsize" VALUES (11, X'04090029', 10);
DELETE FROM "search_config";
INSERT INTO "search_config" VALUES ('version', 4);
CREATE UNIQUE INDEX "Design_slug_key" ON "Design"("slug");
CREATE UNIQUE INDEX "Design_liveVersionId_key" ON "Design"("liveVersionId");
CREATE INDEX "Design_sourcePath_idx" ON "Design"("sourcePath");
CREATE UNIQUE INDEX "Design_kind_liveName_key" ON "Design"("kind", "liveName");
CREATE UNIQUE INDEX "Draft_designId_key" ON "Draft"("designId");
CREATE INDEX "Draft_name_idx" ON "Draft"("name");
CREATE INDEX "Draft_updatedAt_idx" ON "Draft"("updatedAt");
CREATE INDEX "Conflict_designId_idx" ON "Conflict"("designId");
CREATE UNIQUE INDEX "Version_designId_number_key" ON "Version"("designId", "number");
CREATE INDEX "ReleaseItem_versionId_idx" ON "ReleaseItem"("versionId");
CREATE INDEX "Job_status_idx" ON "Job"("status");
CREATE INDEX "AuditEvent_designId_idx" ON "AuditEvent"("designId");
CREATE TRIGGER "Version_no_update" BEFORE UPDATE ON "Version"
BEGIN SELECT RAISE(ABORT, 'A version is immutable'); END;
CREATE TRIGGER "Version_no_delete" BEFORE DELETE ON "Version"
BEGIN SELECT RAISE(ABORT, 'A version is immutable'); END;
CREATE TRIGGER "Version_no_replace" BEFORE INSERT ON "Version"
WHEN EXISTS (SELECT 1 FROM "Version" WHERE "id" = NEW."id")
  OR EXISTS (SELECT 1 FROM "Version" WHERE "rowid" = NEW."rowid")
  OR EXISTS (SELECT 1 FROM "Version" WHERE "designId" = NEW."designId" AND "number" = NEW."number")
BEGIN SELECT RAISE(ABORT, 'A version is immutable'); END;
CREATE INDEX "DraftPin_slug_idx" ON "DraftPin"("slug");
CREATE UNIQUE INDEX "ShareLink_token_key" ON "ShareLink"("token");
CREATE INDEX "ShareLink_designId_idx" ON "ShareLink"("designId");
CREATE UNIQUE INDEX "Guest_secretHash_key" ON "Guest"("secretHash");
CREATE INDEX "Guest_linkId_idx" ON "Guest"("linkId");
CREATE INDEX "Review_designId_idx" ON "Review"("designId");
CREATE INDEX "Review_ending_idx" ON "Review"("ending");
CREATE INDEX "ReviewItem_versionId_idx" ON "ReviewItem"("versionId");
CREATE INDEX "ReviewRequest_actorId_idx" ON "ReviewRequest"("actorId");
CREATE INDEX "Decision_reviewId_idx" ON "Decision"("reviewId");
CREATE INDEX "Decision_versionIds_idx" ON "Decision"("versionIds");
CREATE INDEX "Thread_designId_idx" ON "Thread"("designId");
CREATE INDEX "Comment_threadId_idx" ON "Comment"("threadId");
CREATE INDEX "Notification_recipientId_readAt_idx" ON "Notification"("recipientId", "readAt");
CREATE UNIQUE INDEX "User_email_key" ON "User"("email");
CREATE UNIQUE INDEX "Session_token_key" ON "Session"("token");
CREATE INDEX "Session_userId_idx" ON "Session"("userId");
CREATE INDEX "Account_userId_idx" ON "Account"("userId");
CREATE INDEX "Verification_identifier_idx" ON "Verification"("identifier");
CREATE UNIQUE INDEX "Invitation_tokenHash_key" ON "Invitation"("tokenHash");
CREATE UNIQUE INDEX "TestRun_jobId_key" ON "TestRun"("jobId");
CREATE INDEX "TestRun_versionId_idx" ON "TestRun"("versionId");
CREATE UNIQUE INDEX "HistoryEntry_hash_key" ON "HistoryEntry"("hash");
CREATE UNIQUE INDEX "ModelEndpoint_isDefault_key" ON "ModelEndpoint"("isDefault");
CREATE UNIQUE INDEX "ApiToken_secretHash_key" ON "ApiToken"("secretHash");
CREATE UNIQUE INDEX "Target_name_key" ON "Target"("name");
CREATE INDEX "Installation_designId_idx" ON "Installation"("designId");
CREATE UNIQUE INDEX "Installation_targetId_designId_format_isCurrent_key" ON "Installation"("targetId", "designId", "format", "isCurrent");
CREATE INDEX "Design_archivedAt_kind_sample_idx" ON "Design"("archivedAt", "kind", "sample");
CREATE INDEX "Design_listed" ON "Design"("id", "kind", "archivedAt", "liveVersionId", "slug");
CREATE INDEX "Draft_isStale_idx" ON "Draft"("isStale");
CREATE INDEX "Evaluation_versionId_id_verdict_idx" ON "Evaluation"("versionId", "id", "verdict");
CREATE INDEX "Version_live" ON "Version"("id", "hash", "number");
CREATE INDEX "Version_latest" ON "Version"("designId", "number", "hash", "id");
COMMIT;
