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
INSERT INTO "Actor" VALUES ('f703fa83-d3c0-4e81-bf04-167171b20e8c', 'person', 'owner', 'Owner', NULL);
INSERT INTO "Actor" VALUES ('1d9a9c92-d590-4516-b880-33f79c0f742f', 'person', 'editor', 'Editor', NULL);
INSERT INTO "Actor" VALUES ('9688d6c8-1c92-4d6f-b9f6-f84ba3c7baa7', 'person', 'reviewer', 'Reviewer', NULL);
INSERT INTO "Actor" VALUES ('1a095e30-7ad4-4184-b26b-fdf7f332db32', 'person', 'viewer', 'Viewer', NULL);
INSERT INTO "Actor" VALUES ('f3b8cf80-cc0d-4b71-8df6-82f07166ea82', 'guest', 'viewer', 'Guest', NULL);
INSERT INTO "Actor" VALUES ('170b0ed7-41a2-4f17-b23c-d4a3ae01b577', 'guest', 'viewer', 'Guest', NULL);
INSERT INTO "Actor" VALUES ('fc46e9a4-fd2b-4d1e-9b3b-6ef8027942fa', 'guest', 'viewer', 'Guest', NULL);
INSERT INTO "Actor" VALUES ('664d5c84-17dc-444e-8a79-8dcf58e02b16', 'guest', 'viewer', 'Guest', NULL);
INSERT INTO "Actor" VALUES ('a092b82b-84dd-4851-ac02-b0c5656ca66c', 'token', 'viewer', 'Nightly', NULL);
INSERT INTO "Design" VALUES ('c5367b20-eae8-43de-a381-a6a6096ce36c', 'agent', 'tides', 'ac79b53d-284f-4b4d-90a8-20af318d6ecf', 'tides', 'crew/tides.md', '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/tides.md","text":"---\nname: tides\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in UTC.\n","encoding":"utf-8"}],"sidecar":{}}', 'cae42f8aba3ec8e3462af4981f47180e04e9314e85a2ddae03ddd5558946b5fc', 'tides', 0, '2026-12-31T04:27:05.073+00:00', NULL, NULL);
INSERT INTO "Design" VALUES ('401233f4-5e2b-4769-861b-6d1d622bf865', 'agent', 'buoys', NULL, NULL, 'crew/buoys.md', '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/buoys.md","text":"---\nname: buoys\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in UTC.\n","encoding":"utf-8"}],"sidecar":{}}', 'eaeed28890264bccd9891879eb2665ed8ee803a314307992e335ff03c9604ade', 'buoys', 0, '2026-12-31T04:27:05.073+00:00', NULL, NULL);
INSERT INTO "Design" VALUES ('c36fe5a5-4226-40e7-be26-c03014f7d96e', 'agent', 'charts', '8cc565fb-4a3b-410c-8b74-92225a62c670', NULL, 'crew/haitu.md', '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/haitu.md","text":"---\r\nname: haitu\r\ndescription: 核对海图。需要海图时使用。\r\n---\r\n\r\n你核对海图。\r\n","encoding":"utf-16le-bom"}],"sidecar":{}}', 'df43af192cb10dfbe758ce827257f801f67764e5c6fa78b05cdd65f5558bafec', 'haitu', 0, '2026-12-31T04:27:06.976+00:00', '2026-12-31T04:27:07.025+00:00', NULL);
INSERT INTO "Design" VALUES ('bf223886-328e-436a-886c-82a0134ba273', 'team', 'tides-team', NULL, NULL, NULL, NULL, NULL, NULL, 0, '2026-12-31T04:27:07.089+00:00', NULL, NULL);
INSERT INTO "Design" VALUES ('8ba20148-e184-4050-8ca1-435e3f2d37c8', 'team', 'refund-desk', NULL, NULL, 'teams/refund-desk.muster.yaml', '{"schemaVersion":1,"kind":"team","format":"muster","files":[{"path":"refund-desk.muster.yaml","text":"muster: 1\nkind: team\nname: Refund Desk\ndescription: Checks refund requests and pays those that are due.\ncoordinator: desk\nmission: Every request is answered within a day.\nmembers:\n  - id: checker\n    role: Checker\n    description: Checks a request against the refund policy.\n    tools:\n      allow: [Read, Grep]\n    handoffs:\n      - condition: refund.due == true\n        target: desk\n        data: [refund.amount]\n    soul: |-\n      ## Personality\n\n      Exact.\n\n      ## Working Style\n\n      Reads twice.\n\n      ## Principles\n\n      - Cite the clause\n    prompt: |-\n      # Checker\n\n      Compare the request with the policy.\n\n  - id: desk\n    role: Front Desk\n    roleType: coordinator\n    description: Routes each refund request to the right member.\n    tools:\n      allow: [Read]\n    handoffs:\n      - condition: otherwise\n        target: checker\n      - condition: refund.due == true\n        target: payer\n    prompt: |-\n      # Front Desk\n\n      Route each request.\n\n  - id: payer\n    role: Payer\n    description: Records the payment of a refund that is due.\n    tools:\n      allow: [Read, Write]\n    escalations:\n      - condition: refund.amount > 500\n        channel: slack\n        slaMinutes: 30\n    prompt: |-\n      # Payer\n\n      Record the payment.\n","encoding":"utf-8"}],"sidecar":{}}', '8a21bf2938cd2e9e68e6024333ad52f14e8a3d4df317152d0ef44f6ca03037b8', 'Refund Desk', 0, '2026-12-31T04:27:07.518+00:00', NULL, NULL);
INSERT INTO "FormerSlug" VALUES ('haitu', 'c36fe5a5-4226-40e7-be26-c03014f7d96e');
INSERT INTO "Draft" VALUES (1, 'c5367b20-eae8-43de-a381-a6a6096ce36c', 3, 'd078b8c4823ca8567781aa47e5e22086824d7336e3a167cdfe8abdf0c00d8d35', '60696f4d5e46b0ecfc6e5fa01cdf8a0cae64da9b3728890c652605123e47a63e', 'claude', 'tides', 'Plans sailings. Use when a crew asks for a departure time.', NULL, 'blue', '[]', 0, 0, '2026-12-31T04:27:06.171+00:00', 0, '[]');
INSERT INTO "Draft" VALUES (2, '401233f4-5e2b-4769-861b-6d1d622bf865', 2, '37e4e5ac2d5b81d59dbcb3a782f8547368569acdea2dbdea563f69f87b5627f2', 'eaeed28890264bccd9891879eb2665ed8ee803a314307992e335ff03c9604ade', 'claude', 'buoys', 'Plans sailings. Use when a crew asks for a departure time.', NULL, 'blue', '[]', 0, 0, '2026-12-31T04:27:07.129+00:00', 0, '[]');
INSERT INTO "Draft" VALUES (7, 'c36fe5a5-4226-40e7-be26-c03014f7d96e', 1, '3d446a6dae00029a8c4b7c3eb266dcfa4ee36026889c68498bf803703c4f6993', 'df43af192cb10dfbe758ce827257f801f67764e5c6fa78b05cdd65f5558bafec', 'claude', 'haitu', '核对海图。需要海图时使用。', NULL, NULL, '[]', 1, 0, '2026-12-31T04:27:06.983+00:00', 0, '[{"rule":"encoding","severity":"error","fix":"safe"}]');
INSERT INTO "Draft" VALUES (9, 'bf223886-328e-436a-886c-82a0134ba273', 1, '7f5ded17e3239ddb8737c549da15195b4e59d818ef785cff3141aad176e05322', '482c034f769338e1c0b2315efb58395b3900e5781d72fd92f31f0e2a9cfe4f2e', 'muster', 'tides-team', 'Plan a sailing.', NULL, NULL, '[]', 1, 5, '2026-12-31T04:27:07.105+00:00', 0, '[{"rule":"scenarios-missing","severity":"warning","fix":null},{"rule":"workers-missing","severity":"error","fix":null},{"rule":"schema-missing","severity":"warning","fix":null},{"rule":"criteria-missing","severity":"warning","fix":null},{"rule":"failure-modes-missing","severity":"warning","fix":null},{"rule":"no-path-to-human","severity":"warning","fix":null}]');
INSERT INTO "Draft" VALUES (11, '8ba20148-e184-4050-8ca1-435e3f2d37c8', 1, 'c521404fb0d60fbef7d0f601d775ae6047d372ac75c133325e06fa2b4f6841c4', '8a21bf2938cd2e9e68e6024333ad52f14e8a3d4df317152d0ef44f6ca03037b8', 'muster', 'Refund Desk', 'Checks refund requests and pays those that are due.', NULL, NULL, '[]', 0, 10, '2026-12-31T04:27:07.534+00:00', 0, '[{"rule":"scenarios-missing","severity":"warning","fix":null},{"rule":"schema-missing","severity":"warning","fix":null},{"rule":"criteria-missing","severity":"warning","fix":null},{"rule":"failure-modes-missing","severity":"warning","fix":null}]');
INSERT INTO "DraftRevision" VALUES ('c5367b20-eae8-43de-a381-a6a6096ce36c', 1, '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/tides.md","text":"---\nname: tides\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in UTC.\n","encoding":"utf-8"}],"sidecar":{"triggerCases":[{"id":"get-5o1zbf","prompt":"Ask tides","shouldTrigger":true,"confirmed":true},{"id":"get-1np55r3","prompt":"Is tides there?","shouldTrigger":true,"confirmed":true},{"id":"get-1m5y4mb","prompt":"Over to tides, please","shouldTrigger":true,"confirmed":true},{"id":"not-gdl1ae","prompt":"Bake rye bread","shouldTrigger":false,"confirmed":true},{"id":"not-mmvu6a","prompt":"Restring my violin","shouldTrigger":false,"confirmed":true},{"id":"not-mdlkq0","prompt":"Prune the roses","shouldTrigger":false,"confirmed":true}]}}');
INSERT INTO "DraftRevision" VALUES ('401233f4-5e2b-4769-861b-6d1d622bf865', 1, '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/buoys.md","text":"---\nname: buoys\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in UTC.\n","encoding":"utf-8"}],"sidecar":{"triggerCases":[{"id":"get-cvi3zo","prompt":"Ask buoys","shouldTrigger":true,"confirmed":true},{"id":"get-1k2abji","prompt":"Is buoys there?","shouldTrigger":true,"confirmed":true},{"id":"get-1rqtpig","prompt":"Over to buoys, please","shouldTrigger":true,"confirmed":true},{"id":"not-gdl1ae","prompt":"Bake rye bread","shouldTrigger":false,"confirmed":true},{"id":"not-mmvu6a","prompt":"Restring my violin","shouldTrigger":false,"confirmed":true},{"id":"not-mdlkq0","prompt":"Prune the roses","shouldTrigger":false,"confirmed":true}]}}');
INSERT INTO "DraftRevision" VALUES ('c5367b20-eae8-43de-a381-a6a6096ce36c', 2, '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/tides.md","text":"---\nname: tides\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in GMT.\n","encoding":"utf-8"}],"sidecar":{"triggerCases":[{"id":"get-5o1zbf","prompt":"Ask tides","shouldTrigger":true,"confirmed":true},{"id":"get-1np55r3","prompt":"Is tides there?","shouldTrigger":true,"confirmed":true},{"id":"get-1m5y4mb","prompt":"Over to tides, please","shouldTrigger":true,"confirmed":true},{"id":"not-gdl1ae","prompt":"Bake rye bread","shouldTrigger":false,"confirmed":true},{"id":"not-mmvu6a","prompt":"Restring my violin","shouldTrigger":false,"confirmed":true},{"id":"not-mdlkq0","prompt":"Prune the roses","shouldTrigger":false,"confirmed":true}]}}');
INSERT INTO "DraftRevision" VALUES ('c5367b20-eae8-43de-a381-a6a6096ce36c', 3, '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/tides.md","text":"---\nname: tides\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in BST.\n","encoding":"utf-8"}],"sidecar":{"triggerCases":[{"id":"get-5o1zbf","prompt":"Ask tides","shouldTrigger":true,"confirmed":true},{"id":"get-1np55r3","prompt":"Is tides there?","shouldTrigger":true,"confirmed":true},{"id":"get-1m5y4mb","prompt":"Over to tides, please","shouldTrigger":true,"confirmed":true},{"id":"not-gdl1ae","prompt":"Bake rye bread","shouldTrigger":false,"confirmed":true},{"id":"not-mmvu6a","prompt":"Restring my violin","shouldTrigger":false,"confirmed":true},{"id":"not-mdlkq0","prompt":"Prune the roses","shouldTrigger":false,"confirmed":true}]}}');
INSERT INTO "DraftRevision" VALUES ('c36fe5a5-4226-40e7-be26-c03014f7d96e', 1, '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/haitu.md","text":"---\r\nname: haitu\r\ndescription: 核对海图。需要海图时使用。\r\n---\r\n\r\n你核对海图。\r\n","encoding":"utf-16le-bom"}],"sidecar":{}}');
INSERT INTO "DraftRevision" VALUES ('bf223886-328e-436a-886c-82a0134ba273', 1, '{"schemaVersion":1,"kind":"team","format":"muster","files":[{"path":"tides-team.muster.yaml","text":"muster: 1\nkind: team\nname: tides-team\ndescription: Plan a sailing.\nowner: Owner\ncreated: \"2026-12-31T04:27:07Z\"\nupdated: \"2026-12-31T04:27:07Z\"\npattern: pipeline\ncoordinator: tides\nmission: Plan a sailing.\nmembers:\n  - id: tides\n    role: Tides\n    roleType: coordinator\n    description: Plans sailings. Use when a crew asks for a departure time.\n    library:\n      slug: tides\n      version: 1\n    tools:\n      allow: [Read, Grep]\n    color: blue\n    triggers:\n      - value: task_received\n    prompt: |-\n      You read tide tables.\n\n      Give times in UTC.\n","encoding":"utf-8"}],"sidecar":{}}');
INSERT INTO "DraftRevision" VALUES ('401233f4-5e2b-4769-861b-6d1d622bf865', 2, '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/buoys.md","text":"---\nname: buoys\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in UTC.\n","encoding":"utf-8"}],"sidecar":{"triggerCases":[{"id":"get-cvi3zo","prompt":"Ask buoys","shouldTrigger":true,"confirmed":true},{"id":"get-1k2abji","prompt":"Is buoys there?","shouldTrigger":true,"confirmed":true},{"id":"get-1rqtpig","prompt":"Over to buoys, please","shouldTrigger":true,"confirmed":true},{"id":"not-gdl1ae","prompt":"Bake rye bread","shouldTrigger":false,"confirmed":true},{"id":"not-mmvu6a","prompt":"Restring my violin","shouldTrigger":false,"confirmed":true},{"id":"not-mdlkq0","prompt":"Prune the roses","shouldTrigger":false,"confirmed":true}],"behaviourCases":[{"id":"case-1li1qfn","input":"When is high water?","assertions":[{"kind":"contains","text":"six"}]}]}}');
INSERT INTO "DraftRevision" VALUES ('8ba20148-e184-4050-8ca1-435e3f2d37c8', 1, '{"schemaVersion":1,"kind":"team","format":"muster","files":[{"path":"refund-desk.muster.yaml","text":"muster: 1\nkind: team\nname: Refund Desk\ndescription: Checks refund requests and pays those that are due.\ncoordinator: desk\nmission: Every request is answered within a day.\nmembers:\n  - id: checker\n    role: Checker\n    description: Checks a request against the refund policy.\n    tools:\n      allow: [Read, Grep]\n    handoffs:\n      - condition: refund.due == true\n        target: desk\n        data: [refund.amount]\n    soul: |-\n      ## Personality\n\n      Exact.\n\n      ## Working Style\n\n      Reads twice.\n\n      ## Principles\n\n      - Cite the clause\n    prompt: |-\n      # Checker\n\n      Compare the request with the policy.\n\n  - id: desk\n    role: Front Desk\n    roleType: coordinator\n    description: Routes each refund request to the right member.\n    tools:\n      allow: [Read]\n    handoffs:\n      - condition: otherwise\n        target: checker\n      - condition: refund.due == true\n        target: payer\n    prompt: |-\n      # Front Desk\n\n      Route each request.\n\n  - id: payer\n    role: Payer\n    description: Records the payment of a refund that is due.\n    tools:\n      allow: [Read, Write]\n    escalations:\n      - condition: refund.amount > 500\n        channel: slack\n        slaMinutes: 30\n    prompt: |-\n      # Payer\n\n      Record the payment.\n","encoding":"utf-8"}],"sidecar":{}}');
INSERT INTO "SaveReceipt" VALUES ('c5367b20-eae8-43de-a381-a6a6096ce36c', 1, 'be555fdb1ab572e1c6c822f9b2852039ff37f84f5bde20472f1128b11faa3888', 2, 0);
INSERT INTO "SaveReceipt" VALUES ('c5367b20-eae8-43de-a381-a6a6096ce36c', 2, 'd078b8c4823ca8567781aa47e5e22086824d7336e3a167cdfe8abdf0c00d8d35', 3, 0);
INSERT INTO "SaveReceipt" VALUES ('c5367b20-eae8-43de-a381-a6a6096ce36c', 1, 'be5a0315f04b9fed0c766824ffda84f25e3a7a13868341e1697f3c004eedc5c1', 3, 1);
INSERT INTO "Conflict" VALUES ('2fe00b45-c8de-4953-83f3-82a9ad0a9904', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '2026-12-31T04:27:06.664+00:00', NULL, '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/tides.md","text":"---\nname: tides\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in BST.\n","encoding":"utf-8"}],"sidecar":{"triggerCases":[{"id":"get-5o1zbf","prompt":"Ask tides","shouldTrigger":true,"confirmed":true},{"id":"get-1np55r3","prompt":"Is tides there?","shouldTrigger":true,"confirmed":true},{"id":"get-1m5y4mb","prompt":"Over to tides, please","shouldTrigger":true,"confirmed":true},{"id":"not-gdl1ae","prompt":"Bake rye bread","shouldTrigger":false,"confirmed":true},{"id":"not-mmvu6a","prompt":"Restring my violin","shouldTrigger":false,"confirmed":true},{"id":"not-mdlkq0","prompt":"Prune the roses","shouldTrigger":false,"confirmed":true}]}}', '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/tides.md","text":"---\nname: tides\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in CET.\n","encoding":"utf-8"}],"sidecar":{"triggerCases":[{"id":"get-5o1zbf","prompt":"Ask tides","shouldTrigger":true,"confirmed":true},{"id":"get-1np55r3","prompt":"Is tides there?","shouldTrigger":true,"confirmed":true},{"id":"get-1m5y4mb","prompt":"Over to tides, please","shouldTrigger":true,"confirmed":true},{"id":"not-gdl1ae","prompt":"Bake rye bread","shouldTrigger":false,"confirmed":true},{"id":"not-mmvu6a","prompt":"Restring my violin","shouldTrigger":false,"confirmed":true},{"id":"not-mdlkq0","prompt":"Prune the roses","shouldTrigger":false,"confirmed":true}]}}');
INSERT INTO "Version" VALUES ('39320fa8-1366-4f8c-80a1-66672e58cae0', 'c5367b20-eae8-43de-a381-a6a6096ce36c', 1, '16866a8856318e7fea60656d51c54def57a02f5bd8444241fb65993dae857cbd', 'tides', 'Plans sailings. Use when a crew asks for a departure time.', '', 'local-owner', '2026-12-31T04:27:05.408+00:00', '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/tides.md","text":"---\nname: tides\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in UTC.\n","encoding":"utf-8"}],"sidecar":{"triggerCases":[{"id":"get-5o1zbf","prompt":"Ask tides","shouldTrigger":true,"confirmed":true},{"id":"get-1np55r3","prompt":"Is tides there?","shouldTrigger":true,"confirmed":true},{"id":"get-1m5y4mb","prompt":"Over to tides, please","shouldTrigger":true,"confirmed":true},{"id":"not-gdl1ae","prompt":"Bake rye bread","shouldTrigger":false,"confirmed":true},{"id":"not-mmvu6a","prompt":"Restring my violin","shouldTrigger":false,"confirmed":true},{"id":"not-mdlkq0","prompt":"Prune the roses","shouldTrigger":false,"confirmed":true}]}}', NULL, NULL);
INSERT INTO "Version" VALUES ('ac79b53d-284f-4b4d-90a8-20af318d6ecf', 'c5367b20-eae8-43de-a381-a6a6096ce36c', 2, 'be555fdb1ab572e1c6c822f9b2852039ff37f84f5bde20472f1128b11faa3888', 'tides', 'Plans sailings. Use when a crew asks for a departure time.', '', 'local-owner', '2026-12-31T04:27:06.131+00:00', '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/tides.md","text":"---\nname: tides\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in GMT.\n","encoding":"utf-8"}],"sidecar":{"triggerCases":[{"id":"get-5o1zbf","prompt":"Ask tides","shouldTrigger":true,"confirmed":true},{"id":"get-1np55r3","prompt":"Is tides there?","shouldTrigger":true,"confirmed":true},{"id":"get-1m5y4mb","prompt":"Over to tides, please","shouldTrigger":true,"confirmed":true},{"id":"not-gdl1ae","prompt":"Bake rye bread","shouldTrigger":false,"confirmed":true},{"id":"not-mmvu6a","prompt":"Restring my violin","shouldTrigger":false,"confirmed":true},{"id":"not-mdlkq0","prompt":"Prune the roses","shouldTrigger":false,"confirmed":true}]}}', NULL, NULL);
INSERT INTO "Version" VALUES ('bb82161b-aa9b-4b47-84f1-a7720c03fa7c', 'c5367b20-eae8-43de-a381-a6a6096ce36c', 3, 'd078b8c4823ca8567781aa47e5e22086824d7336e3a167cdfe8abdf0c00d8d35', 'tides', 'Plans sailings. Use when a crew asks for a departure time.', '', 'local-owner', '2026-12-31T04:27:06.583+00:00', '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/tides.md","text":"---\nname: tides\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in BST.\n","encoding":"utf-8"}],"sidecar":{"triggerCases":[{"id":"get-5o1zbf","prompt":"Ask tides","shouldTrigger":true,"confirmed":true},{"id":"get-1np55r3","prompt":"Is tides there?","shouldTrigger":true,"confirmed":true},{"id":"get-1m5y4mb","prompt":"Over to tides, please","shouldTrigger":true,"confirmed":true},{"id":"not-gdl1ae","prompt":"Bake rye bread","shouldTrigger":false,"confirmed":true},{"id":"not-mmvu6a","prompt":"Restring my violin","shouldTrigger":false,"confirmed":true},{"id":"not-mdlkq0","prompt":"Prune the roses","shouldTrigger":false,"confirmed":true}]}}', NULL, NULL);
INSERT INTO "Version" VALUES ('9162408e-55a2-48c3-8c02-cf8cd194a6f6', '401233f4-5e2b-4769-861b-6d1d622bf865', 1, 'c9e37530128bb7594d3b79c11e6a15dded01bfb31577d89df28644b9f184af65', 'buoys', 'Plans sailings. Use when a crew asks for a departure time.', '', 'local-owner', '2026-12-31T04:27:06.810+00:00', '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/buoys.md","text":"---\nname: buoys\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in UTC.\n","encoding":"utf-8"}],"sidecar":{"triggerCases":[{"id":"get-cvi3zo","prompt":"Ask buoys","shouldTrigger":true,"confirmed":true},{"id":"get-1k2abji","prompt":"Is buoys there?","shouldTrigger":true,"confirmed":true},{"id":"get-1rqtpig","prompt":"Over to buoys, please","shouldTrigger":true,"confirmed":true},{"id":"not-gdl1ae","prompt":"Bake rye bread","shouldTrigger":false,"confirmed":true},{"id":"not-mmvu6a","prompt":"Restring my violin","shouldTrigger":false,"confirmed":true},{"id":"not-mdlkq0","prompt":"Prune the roses","shouldTrigger":false,"confirmed":true}]}}', NULL, NULL);
INSERT INTO "Version" VALUES ('8cc565fb-4a3b-410c-8b74-92225a62c670', 'c36fe5a5-4226-40e7-be26-c03014f7d96e', 1, '3d446a6dae00029a8c4b7c3eb266dcfa4ee36026889c68498bf803703c4f6993', 'haitu', '核对海图。需要海图时使用。', 'Adopted at import', 'local-owner', '2026-12-31T04:27:06.990+00:00', '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/haitu.md","text":"---\r\nname: haitu\r\ndescription: 核对海图。需要海图时使用。\r\n---\r\n\r\n你核对海图。\r\n","encoding":"utf-16le-bom"}],"sidecar":{}}', NULL, NULL);
INSERT INTO "Version" VALUES ('a466f3dd-2040-48bf-b3c4-19efd05ea379', '401233f4-5e2b-4769-861b-6d1d622bf865', 2, '37e4e5ac2d5b81d59dbcb3a782f8547368569acdea2dbdea563f69f87b5627f2', 'buoys', 'Plans sailings. Use when a crew asks for a departure time.', '', 'local-owner', '2026-12-31T04:27:07.146+00:00', '{"schemaVersion":1,"kind":"agent","format":"claude","files":[{"path":".claude/agents/buoys.md","text":"---\nname: buoys\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in UTC.\n","encoding":"utf-8"}],"sidecar":{"triggerCases":[{"id":"get-cvi3zo","prompt":"Ask buoys","shouldTrigger":true,"confirmed":true},{"id":"get-1k2abji","prompt":"Is buoys there?","shouldTrigger":true,"confirmed":true},{"id":"get-1rqtpig","prompt":"Over to buoys, please","shouldTrigger":true,"confirmed":true},{"id":"not-gdl1ae","prompt":"Bake rye bread","shouldTrigger":false,"confirmed":true},{"id":"not-mmvu6a","prompt":"Restring my violin","shouldTrigger":false,"confirmed":true},{"id":"not-mdlkq0","prompt":"Prune the roses","shouldTrigger":false,"confirmed":true}],"behaviourCases":[{"id":"case-1li1qfn","input":"When is high water?","assertions":[{"kind":"contains","text":"six"}]}]}}', NULL, NULL);
INSERT INTO "Version" VALUES ('6b20167d-3306-4706-b2cf-2040feb01d66', '8ba20148-e184-4050-8ca1-435e3f2d37c8', 1, 'c521404fb0d60fbef7d0f601d775ae6047d372ac75c133325e06fa2b4f6841c4', 'Refund Desk', 'Checks refund requests and pays those that are due.', '', 'local-owner', '2026-12-31T04:27:07.551+00:00', '{"schemaVersion":1,"kind":"team","format":"muster","files":[{"path":"refund-desk.muster.yaml","text":"muster: 1\nkind: team\nname: Refund Desk\ndescription: Checks refund requests and pays those that are due.\ncoordinator: desk\nmission: Every request is answered within a day.\nmembers:\n  - id: checker\n    role: Checker\n    description: Checks a request against the refund policy.\n    tools:\n      allow: [Read, Grep]\n    handoffs:\n      - condition: refund.due == true\n        target: desk\n        data: [refund.amount]\n    soul: |-\n      ## Personality\n\n      Exact.\n\n      ## Working Style\n\n      Reads twice.\n\n      ## Principles\n\n      - Cite the clause\n    prompt: |-\n      # Checker\n\n      Compare the request with the policy.\n\n  - id: desk\n    role: Front Desk\n    roleType: coordinator\n    description: Routes each refund request to the right member.\n    tools:\n      allow: [Read]\n    handoffs:\n      - condition: otherwise\n        target: checker\n      - condition: refund.due == true\n        target: payer\n    prompt: |-\n      # Front Desk\n\n      Route each request.\n\n  - id: payer\n    role: Payer\n    description: Records the payment of a refund that is due.\n    tools:\n      allow: [Read, Write]\n    escalations:\n      - condition: refund.amount > 500\n        channel: slack\n        slaMinutes: 30\n    prompt: |-\n      # Payer\n\n      Record the payment.\n","encoding":"utf-8"}],"sidecar":{}}', NULL, NULL);
INSERT INTO "Evaluation" VALUES (1, '39320fa8-1366-4f8c-80a1-66672e58cae0', 'pass', 'checks', 'local-owner', '2026-12-31T04:27:06.041+00:00', '{"versionHash":"16866a8856318e7fea60656d51c54def57a02f5bd8444241fb65993dae857cbd","rosterFingerprint":"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855","ruleSettings":{},"router":"lexical","model":null}', '[{"gate":"rules","title":"Rules","required":true,"status":"pass","breach":false,"summary":"No errors under the rules for Claude Code.","findings":[]},{"gate":"trigger-cases","title":"Trigger cases","required":true,"breach":false,"status":"pass","summary":"3 confirmed prompts that it should get, and 3 that it should not.","findings":[]},{"gate":"boundary-scan","title":"Boundary scan","required":true,"breach":false,"status":"pass","summary":"No other agent is live.","findings":[]},{"gate":"boundary-edit","title":"Neighbours'' clauses","required":true,"breach":false,"status":"not_applicable","summary":"It asks no neighbour for a clause.","findings":[]},{"gate":"new-specialist","title":"Paired evaluation","required":true,"breach":false,"status":"pass","summary":"3 fixes and 0 regressions in 6 cases, against the roster without it.","findings":[]},{"gate":"replay","title":"Replay of history","required":true,"breach":false,"status":"not_applicable","summary":"There is no history to replay.","findings":[]},{"gate":"gaps","title":"Tools and gaps","required":true,"breach":false,"findings":[],"status":"not_applicable","summary":"It requires nothing from the catalog."},{"gate":"behaviour","title":"Behaviour cases","breach":false,"required":false,"summary":"It has no behaviour cases.","link":{"label":"Add a case","href":"cases"},"status":"not_applicable","findings":[]}]', '{"method":"lexical","name":"tides","pairing":"first","rosterSize":0,"counts":{"positive":3,"negative":3,"unconfirmed":0},"blueprint":null,"neighbours":[],"orphans":[],"shipped":[],"cases":[{"prompt":"Ask tides","owner":"tides","shouldTrigger":true,"before":null,"after":"tides","outcome":"fix","words":["tides"],"excludedBy":null,"dispute":null},{"prompt":"Is tides there?","owner":"tides","shouldTrigger":true,"before":null,"after":"tides","outcome":"fix","words":["tides"],"excludedBy":null,"dispute":null},{"prompt":"Over to tides, please","owner":"tides","shouldTrigger":true,"before":null,"after":"tides","outcome":"fix","words":["tides"],"excludedBy":null,"dispute":null},{"prompt":"Bake rye bread","owner":"tides","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null},{"prompt":"Restring my violin","owner":"tides","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null},{"prompt":"Prune the roses","owner":"tides","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null}],"replay":{"replayed":0,"moves":[]},"extraction":null}');
INSERT INTO "Evaluation" VALUES (2, 'ac79b53d-284f-4b4d-90a8-20af318d6ecf', 'pass', 'checks', 'local-owner', '2026-12-31T04:27:06.144+00:00', '{"versionHash":"be555fdb1ab572e1c6c822f9b2852039ff37f84f5bde20472f1128b11faa3888","rosterFingerprint":"a6ed86733f49468ac270f49059dad77480b28289e28a5448e83fb065bb98268e","ruleSettings":{},"router":"lexical","model":null}', '[{"gate":"rules","title":"Rules","required":true,"status":"pass","breach":false,"summary":"No errors under the rules for Claude Code.","findings":[]},{"gate":"trigger-cases","title":"Trigger cases","required":true,"breach":false,"status":"not_applicable","summary":"Its name, description and trigger cases are those of the live version.","findings":[]},{"gate":"boundary-scan","title":"Boundary scan","required":true,"breach":false,"status":"not_applicable","summary":"Its name, description and trigger cases are those of the live version.","findings":[]},{"gate":"boundary-edit","title":"Neighbours'' clauses","required":true,"breach":false,"status":"not_applicable","summary":"Its name, description and trigger cases are those of the live version.","findings":[]},{"gate":"new-specialist","title":"Paired evaluation","required":true,"breach":false,"status":"not_applicable","summary":"Its name, description and trigger cases are those of the live version.","findings":[]},{"gate":"replay","title":"Replay of history","required":true,"breach":false,"status":"not_applicable","summary":"Its name, description and trigger cases are those of the live version.","findings":[]},{"gate":"gaps","title":"Tools and gaps","required":true,"breach":false,"findings":[],"status":"not_applicable","summary":"It requires nothing from the catalog."},{"gate":"behaviour","title":"Behaviour cases","breach":false,"required":false,"summary":"It has no behaviour cases.","link":{"label":"Add a case","href":"cases"},"status":"not_applicable","findings":[]}]', '{"method":"lexical","name":"tides","pairing":"unchanged","rosterSize":0,"counts":{"positive":3,"negative":3,"unconfirmed":0},"blueprint":null,"neighbours":[],"orphans":[],"shipped":[],"cases":[],"replay":{"replayed":0,"moves":[]},"extraction":null}');
INSERT INTO "Evaluation" VALUES (3, 'bb82161b-aa9b-4b47-84f1-a7720c03fa7c', 'pass', 'checks', 'local-owner', '2026-12-31T04:27:06.638+00:00', '{"versionHash":"d078b8c4823ca8567781aa47e5e22086824d7336e3a167cdfe8abdf0c00d8d35","rosterFingerprint":"7b9814225e4a2a38798b24151218ad677c5ae5206f93058e6ae63b2c98d7aa24","ruleSettings":{},"router":"lexical","model":null}', '[{"gate":"rules","title":"Rules","required":true,"status":"pass","breach":false,"summary":"No errors under the rules for Claude Code.","findings":[]},{"gate":"trigger-cases","title":"Trigger cases","required":true,"breach":false,"status":"not_applicable","summary":"Its name, description and trigger cases are those of the live version.","findings":[]},{"gate":"boundary-scan","title":"Boundary scan","required":true,"breach":false,"status":"not_applicable","summary":"Its name, description and trigger cases are those of the live version.","findings":[]},{"gate":"boundary-edit","title":"Neighbours'' clauses","required":true,"breach":false,"status":"not_applicable","summary":"Its name, description and trigger cases are those of the live version.","findings":[]},{"gate":"new-specialist","title":"Paired evaluation","required":true,"breach":false,"status":"not_applicable","summary":"Its name, description and trigger cases are those of the live version.","findings":[]},{"gate":"replay","title":"Replay of history","required":true,"breach":false,"status":"not_applicable","summary":"Its name, description and trigger cases are those of the live version.","findings":[]},{"gate":"gaps","title":"Tools and gaps","required":true,"breach":false,"findings":[],"status":"not_applicable","summary":"It requires nothing from the catalog."},{"gate":"behaviour","title":"Behaviour cases","breach":false,"required":false,"summary":"It has no behaviour cases.","link":{"label":"Add a case","href":"cases"},"status":"not_applicable","findings":[]}]', '{"method":"lexical","name":"tides","pairing":"unchanged","rosterSize":0,"counts":{"positive":3,"negative":3,"unconfirmed":0},"blueprint":null,"neighbours":[],"orphans":[],"shipped":[],"cases":[],"replay":{"replayed":0,"moves":[]},"extraction":null}');
INSERT INTO "Evaluation" VALUES (4, '9162408e-55a2-48c3-8c02-cf8cd194a6f6', 'pass', 'checks', 'local-owner', '2026-12-31T04:27:06.902+00:00', '{"versionHash":"c9e37530128bb7594d3b79c11e6a15dded01bfb31577d89df28644b9f184af65","rosterFingerprint":"7b9814225e4a2a38798b24151218ad677c5ae5206f93058e6ae63b2c98d7aa24","ruleSettings":{},"router":"lexical","model":null}', '[{"gate":"rules","title":"Rules","required":true,"status":"pass","breach":false,"summary":"No errors under the rules for Claude Code.","findings":[]},{"gate":"trigger-cases","title":"Trigger cases","required":true,"breach":false,"status":"pass","summary":"3 confirmed prompts that it should get, and 3 that it should not.","findings":[]},{"gate":"boundary-scan","title":"Boundary scan","required":true,"breach":false,"status":"pass","summary":"1 neighbour among 1 other live agent: `tides`.","findings":[]},{"gate":"boundary-edit","title":"Neighbours'' clauses","required":true,"breach":false,"status":"not_applicable","summary":"It asks no neighbour for a clause.","findings":[]},{"gate":"new-specialist","title":"Paired evaluation","required":true,"breach":false,"status":"pass","summary":"3 fixes and 0 regressions in 12 cases, against the roster without it.","findings":[]},{"gate":"replay","title":"Replay of history","required":true,"breach":false,"status":"not_applicable","summary":"There is no history to replay.","findings":[]},{"gate":"gaps","title":"Tools and gaps","required":true,"breach":false,"findings":[],"status":"not_applicable","summary":"It requires nothing from the catalog."},{"gate":"behaviour","title":"Behaviour cases","breach":false,"required":false,"summary":"It has no behaviour cases.","link":{"label":"Add a case","href":"cases"},"status":"not_applicable","findings":[]}]', '{"method":"lexical","name":"buoys","pairing":"first","rosterSize":1,"counts":{"positive":3,"negative":3,"unconfirmed":0},"blueprint":null,"neighbours":[{"name":"tides","slug":"tides","version":2,"description":"Plans sailings. Use when a crew asks for a departure time.","overlap":{"score":0.8319718942211456,"own":["crew asks for a departure","Plans sailings"],"theirs":["crew asks for a departure","Plans sailings"]},"isNew":true,"loses":[],"takes":[],"promptCount":3,"confirmed":[],"clause":null}],"orphans":[],"shipped":[],"cases":[{"prompt":"Ask buoys","owner":"buoys","shouldTrigger":true,"before":null,"after":"buoys","outcome":"fix","words":["buoys"],"excludedBy":null,"dispute":null},{"prompt":"Is buoys there?","owner":"buoys","shouldTrigger":true,"before":null,"after":"buoys","outcome":"fix","words":["buoys"],"excludedBy":null,"dispute":null},{"prompt":"Over to buoys, please","owner":"buoys","shouldTrigger":true,"before":null,"after":"buoys","outcome":"fix","words":["buoys"],"excludedBy":null,"dispute":null},{"prompt":"Bake rye bread","owner":"buoys","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null},{"prompt":"Restring my violin","owner":"buoys","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null},{"prompt":"Prune the roses","owner":"buoys","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null},{"prompt":"Ask tides","owner":"tides","shouldTrigger":true,"before":"tides","after":"tides","outcome":"kept","words":["tides"],"excludedBy":null,"dispute":null},{"prompt":"Is tides there?","owner":"tides","shouldTrigger":true,"before":"tides","after":"tides","outcome":"kept","words":["tides"],"excludedBy":null,"dispute":null},{"prompt":"Over to tides, please","owner":"tides","shouldTrigger":true,"before":"tides","after":"tides","outcome":"kept","words":["tides"],"excludedBy":null,"dispute":null},{"prompt":"Bake rye bread","owner":"tides","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null},{"prompt":"Restring my violin","owner":"tides","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null},{"prompt":"Prune the roses","owner":"tides","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null}],"replay":{"replayed":0,"moves":[]},"extraction":null}');
INSERT INTO "Evaluation" VALUES (5, 'a466f3dd-2040-48bf-b3c4-19efd05ea379', 'pass', 'recorded', 'local-owner', '2026-12-31T04:27:07.312+00:00', '{"versionHash":"37e4e5ac2d5b81d59dbcb3a782f8547368569acdea2dbdea563f69f87b5627f2","rosterFingerprint":"7b9814225e4a2a38798b24151218ad677c5ae5206f93058e6ae63b2c98d7aa24","ruleSettings":{},"router":"lexical","model":null}', '[{"gate":"rules","title":"Rules","required":true,"status":"pass","breach":false,"summary":"No errors under the rules for Claude Code.","findings":[]},{"gate":"trigger-cases","title":"Trigger cases","required":true,"breach":false,"status":"pass","summary":"3 confirmed prompts that it should get, and 3 that it should not.","findings":[]},{"gate":"boundary-scan","title":"Boundary scan","required":true,"breach":false,"status":"pass","summary":"1 neighbour among 1 other live agent: `tides`.","findings":[]},{"gate":"boundary-edit","title":"Neighbours'' clauses","required":true,"breach":false,"status":"not_applicable","summary":"It asks no neighbour for a clause.","findings":[]},{"gate":"new-specialist","title":"Paired evaluation","required":true,"breach":false,"status":"pass","summary":"3 fixes and 0 regressions in 12 cases, against the roster without it.","findings":[]},{"gate":"replay","title":"Replay of history","required":true,"breach":false,"status":"not_applicable","summary":"There is no history to replay.","findings":[]},{"gate":"gaps","title":"Tools and gaps","required":true,"breach":false,"findings":[],"status":"not_applicable","summary":"It requires nothing from the catalog."},{"gate":"behaviour","title":"Behaviour cases","breach":false,"findings":[],"summary":"1 of 1 case passed on recorded output.","link":{"label":"See the results","href":"tests"},"required":true,"status":"pass"}]', '{"method":"lexical","name":"buoys","pairing":"first","rosterSize":1,"counts":{"positive":3,"negative":3,"unconfirmed":0},"blueprint":null,"neighbours":[{"name":"tides","slug":"tides","version":2,"description":"Plans sailings. Use when a crew asks for a departure time.","overlap":{"score":0.8319718942211456,"own":["crew asks for a departure","Plans sailings"],"theirs":["crew asks for a departure","Plans sailings"]},"isNew":true,"loses":[],"takes":[],"promptCount":3,"confirmed":[],"clause":null}],"orphans":[],"shipped":[],"cases":[{"prompt":"Ask buoys","owner":"buoys","shouldTrigger":true,"before":null,"after":"buoys","outcome":"fix","words":["buoys"],"excludedBy":null,"dispute":null},{"prompt":"Is buoys there?","owner":"buoys","shouldTrigger":true,"before":null,"after":"buoys","outcome":"fix","words":["buoys"],"excludedBy":null,"dispute":null},{"prompt":"Over to buoys, please","owner":"buoys","shouldTrigger":true,"before":null,"after":"buoys","outcome":"fix","words":["buoys"],"excludedBy":null,"dispute":null},{"prompt":"Bake rye bread","owner":"buoys","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null},{"prompt":"Restring my violin","owner":"buoys","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null},{"prompt":"Prune the roses","owner":"buoys","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null},{"prompt":"Ask tides","owner":"tides","shouldTrigger":true,"before":"tides","after":"tides","outcome":"kept","words":["tides"],"excludedBy":null,"dispute":null},{"prompt":"Is tides there?","owner":"tides","shouldTrigger":true,"before":"tides","after":"tides","outcome":"kept","words":["tides"],"excludedBy":null,"dispute":null},{"prompt":"Over to tides, please","owner":"tides","shouldTrigger":true,"before":"tides","after":"tides","outcome":"kept","words":["tides"],"excludedBy":null,"dispute":null},{"prompt":"Bake rye bread","owner":"tides","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null},{"prompt":"Restring my violin","owner":"tides","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null},{"prompt":"Prune the roses","owner":"tides","shouldTrigger":false,"before":null,"after":null,"outcome":"kept","words":[],"excludedBy":null,"dispute":null}],"replay":{"replayed":0,"moves":[]},"extraction":null}');
INSERT INTO "Evaluation" VALUES (6, '6b20167d-3306-4706-b2cf-2040feb01d66', 'revise', 'checks', 'local-owner', '2026-12-31T04:27:07.566+00:00', '{"versionHash":"c521404fb0d60fbef7d0f601d775ae6047d372ac75c133325e06fa2b4f6841c4","rosterFingerprint":"7b9814225e4a2a38798b24151218ad677c5ae5206f93058e6ae63b2c98d7aa24","ruleSettings":{"secret":"off"},"router":null,"model":null}', '[{"gate":"rules","title":"Rules","required":true,"status":"pass","breach":false,"summary":"No errors under the rules for teams.","findings":[{"rule":"scenarios-missing","severity":"warning","message":"The team has no test scenarios.","remedy":"Generate them in a dry run, and confirm the routes that they take. `muster simulate TEAM --confirm` does both.","line":1,"file":"refund-desk.muster.yaml"},{"rule":"schema-missing","severity":"warning","message":"`checker` has no input or output schema.","remedy":"List the fields and their types, as a JSON Schema.","line":8,"file":"refund-desk.muster.yaml"},{"rule":"criteria-missing","severity":"warning","message":"`checker` has no success criterion.","remedy":"Name a metric and give it a number, as in “answered within 4 hours: 95%”.","line":8,"file":"refund-desk.muster.yaml"},{"rule":"failure-modes-missing","severity":"warning","message":"`checker` has no failure mode.","remedy":"Say what is most likely to go wrong, and how it recovers.","line":8,"file":"refund-desk.muster.yaml"},{"rule":"schema-missing","severity":"warning","message":"`desk` has no input or output schema.","remedy":"List the fields and their types, as a JSON Schema.","line":34,"file":"refund-desk.muster.yaml"},{"rule":"criteria-missing","severity":"warning","message":"`desk` has no success criterion.","remedy":"Name a metric and give it a number, as in “answered within 4 hours: 95%”.","line":34,"file":"refund-desk.muster.yaml"},{"rule":"failure-modes-missing","severity":"warning","message":"`desk` has no failure mode.","remedy":"Say what is most likely to go wrong, and how it recovers.","line":34,"file":"refund-desk.muster.yaml"},{"rule":"schema-missing","severity":"warning","message":"`payer` has no input or output schema.","remedy":"List the fields and their types, as a JSON Schema.","line":50,"file":"refund-desk.muster.yaml"},{"rule":"criteria-missing","severity":"warning","message":"`payer` has no success criterion.","remedy":"Name a metric and give it a number, as in “answered within 4 hours: 95%”.","line":50,"file":"refund-desk.muster.yaml"},{"rule":"failure-modes-missing","severity":"warning","message":"`payer` has no failure mode.","remedy":"Say what is most likely to go wrong, and how it recovers.","line":50,"file":"refund-desk.muster.yaml"}]},{"gate":"scenarios","title":"Scenarios","required":true,"breach":false,"status":"fail","summary":"No scenario is confirmed, so 0 of 3 handoffs and 0 of 1 escalation are covered.","findings":[{"rule":"scenario-unconfirmed","severity":"error","message":"No scenario is confirmed, so a change to a route would go unnoticed.","remedy":"Generate scenarios, read their routes, and confirm those that are right. For a team in files, run `muster simulate TEAM --confirm` and import it again.","line":1}]},{"gate":"pins","title":"Library members","required":true,"breach":false,"findings":[],"status":"not_applicable","summary":"Every member is the team''s own."},{"gate":"gaps","title":"Tools and gaps","required":true,"breach":false,"findings":[],"status":"not_applicable","summary":"It requires nothing from the catalog."},{"gate":"behaviour","title":"Behaviour cases","breach":false,"required":false,"summary":"It has no behaviour cases.","link":{"label":"Add a case","href":"cases"},"status":"not_applicable","findings":[]}]', NULL);
INSERT INTO "Release" VALUES (1, 'publish', 'local-owner', '2026-12-31T04:27:06.072+00:00');
INSERT INTO "Release" VALUES (2, 'publish', 'local-owner', '2026-12-31T04:27:06.163+00:00');
INSERT INTO "Release" VALUES (3, 'adopt', 'local-owner', '2026-12-31T04:27:06.993+00:00');
INSERT INTO "ReleaseItem" VALUES (1, '39320fa8-1366-4f8c-80a1-66672e58cae0');
INSERT INTO "ReleaseItem" VALUES (2, 'ac79b53d-284f-4b4d-90a8-20af318d6ecf');
INSERT INTO "ReleaseItem" VALUES (3, '8cc565fb-4a3b-410c-8b74-92225a62c670');
INSERT INTO "Job" VALUES ('11af84df-b297-4e13-9cdb-50ed963bdc78', 'import', 'done', 2, 2, NULL, 'a52c4e98-5c0a-4c31-ae9d-df09756f40e6', '2026-12-31T04:27:35.181+00:00', 'local-owner', '2026-12-31T04:27:04.958+00:00');
INSERT INTO "Job" VALUES ('d340dcd4-6d3f-4ff0-95c8-6977abf915f8', 'evaluate', 'done', 1, 1, NULL, 'cb8560c5-6ad1-451b-b528-7b296727b8f2', '2026-12-31T04:27:36.918+00:00', 'local-owner', '2026-12-31T04:27:06.796+00:00');
INSERT INTO "Job" VALUES ('c9c78932-8b21-45de-877f-a570ac971b1e', 'import', 'done', 1, 1, NULL, 'bab0ce0b-0dff-423f-80cc-44500138be32', '2026-12-31T04:27:37.001+00:00', 'local-owner', '2026-12-31T04:27:06.965+00:00');
INSERT INTO "Job" VALUES ('525a716f-698b-4f4b-b23b-dd960e69f5a8', 'test', 'done', 1, 1, NULL, 'eafbc08e-9105-4e1f-a278-356151ae6b9d', '2026-12-31T04:27:37.182+00:00', 'local-owner', '2026-12-31T04:27:07.148+00:00');
INSERT INTO "Job" VALUES ('19bf8cdb-804e-415c-afb1-604028f6c0bd', 'analyse', 'done', 1, 1, NULL, '1a5ac8ba-bf74-44d9-825c-b0ff45a8beab', '2026-12-31T04:27:37.342+00:00', 'local-owner', '2026-12-31T04:27:07.340+00:00');
INSERT INTO "Job" VALUES ('21585eff-8053-43f3-a915-2ed448f44f28', 'recheck', 'running', 4, 0, NULL, NULL, NULL, 'local-owner', '2026-12-31T04:27:07.419+00:00');
INSERT INTO "Job" VALUES ('c96ad144-f63f-4ad8-9d07-97ec5458fd51', 'import', 'done', 1, 1, NULL, '15e49228-8097-42a6-b333-020ac4479fd9', '2026-12-31T04:27:37.541+00:00', 'local-owner', '2026-12-31T04:27:07.504+00:00');
INSERT INTO "JobItem" VALUES ('11af84df-b297-4e13-9cdb-50ed963bdc78', 0, '{"slug":"tides","result":"created","notes":[]}', NULL);
INSERT INTO "JobItem" VALUES ('11af84df-b297-4e13-9cdb-50ed963bdc78', 1, '{"slug":"buoys","result":"created","notes":[]}', NULL);
INSERT INTO "JobItem" VALUES ('d340dcd4-6d3f-4ff0-95c8-6977abf915f8', 0, '{"slug":"buoys","result":"passed","notes":[]}', NULL);
INSERT INTO "JobItem" VALUES ('c9c78932-8b21-45de-877f-a570ac971b1e', 0, '{"slug":"haitu","result":"created","notes":[]}', NULL);
INSERT INTO "JobItem" VALUES ('525a716f-698b-4f4b-b23b-dd960e69f5a8', 0, '{"slug":"buoys","result":"passed","notes":[]}', NULL);
INSERT INTO "JobItem" VALUES ('21585eff-8053-43f3-a915-2ed448f44f28', 0, NULL, '{"slug":"buoys"}');
INSERT INTO "JobItem" VALUES ('21585eff-8053-43f3-a915-2ed448f44f28', 1, NULL, '{"slug":"tides-team"}');
INSERT INTO "JobItem" VALUES ('21585eff-8053-43f3-a915-2ed448f44f28', 2, NULL, '{"slug":"charts"}');
INSERT INTO "JobItem" VALUES ('21585eff-8053-43f3-a915-2ed448f44f28', 3, NULL, '{"slug":"tides"}');
INSERT INTO "JobItem" VALUES ('c96ad144-f63f-4ad8-9d07-97ec5458fd51', 0, '{"slug":"refund-desk","result":"created","notes":[]}', NULL);
INSERT INTO "AuditEvent" VALUES (1, 'member.joined', 'local-owner', NULL, '{"name":"Founder","role":"owner"}', '2026-12-31T04:27:04.385+00:00');
INSERT INTO "AuditEvent" VALUES (2, 'job.started', 'local-owner', NULL, '{"job":"11af84df-b297-4e13-9cdb-50ed963bdc78"}', '2026-12-31T04:27:04.968+00:00');
INSERT INTO "AuditEvent" VALUES (3, 'design.imported', 'local-owner', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{}', '2026-12-31T04:27:05.155+00:00');
INSERT INTO "AuditEvent" VALUES (4, 'design.imported', 'local-owner', '401233f4-5e2b-4769-861b-6d1d622bf865', '{}', '2026-12-31T04:27:05.155+00:00');
INSERT INTO "AuditEvent" VALUES (5, 'version.built', 'local-owner', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"version":1}', '2026-12-31T04:27:05.413+00:00');
INSERT INTO "AuditEvent" VALUES (6, 'version.evaluated', 'local-owner', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"version":1,"verdict":"pass"}', '2026-12-31T04:27:06.042+00:00');
INSERT INTO "AuditEvent" VALUES (7, 'version.published', 'local-owner', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"version":1}', '2026-12-31T04:27:06.074+00:00');
INSERT INTO "AuditEvent" VALUES (8, 'draft.saved', 'local-owner', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{}', '2026-12-31T04:27:06.100+00:00');
INSERT INTO "AuditEvent" VALUES (9, 'version.built', 'local-owner', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"version":2}', '2026-12-31T04:27:06.132+00:00');
INSERT INTO "AuditEvent" VALUES (10, 'version.evaluated', 'local-owner', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"version":2,"verdict":"pass"}', '2026-12-31T04:27:06.145+00:00');
INSERT INTO "AuditEvent" VALUES (11, 'version.published', 'local-owner', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"version":2}', '2026-12-31T04:27:06.164+00:00');
INSERT INTO "AuditEvent" VALUES (12, 'draft.saved', 'local-owner', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{}', '2026-12-31T04:27:06.175+00:00');
INSERT INTO "AuditEvent" VALUES (13, 'link.created', 'local-owner', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"link":"5b4f93ef-46f6-42a5-971f-7ad3b3dd006c","access":"edit"}', '2026-12-31T04:27:06.180+00:00');
INSERT INTO "AuditEvent" VALUES (14, 'member.joined', 'f703fa83-d3c0-4e81-bf04-167171b20e8c', NULL, '{"name":"Owner","role":"owner"}', '2026-12-31T04:27:06.182+00:00');
INSERT INTO "AuditEvent" VALUES (15, 'member.joined', '1d9a9c92-d590-4516-b880-33f79c0f742f', NULL, '{"name":"Editor","role":"editor"}', '2026-12-31T04:27:06.458+00:00');
INSERT INTO "AuditEvent" VALUES (16, 'member.joined', '9688d6c8-1c92-4d6f-b9f6-f84ba3c7baa7', NULL, '{"name":"Reviewer","role":"reviewer"}', '2026-12-31T04:27:06.466+00:00');
INSERT INTO "AuditEvent" VALUES (17, 'member.joined', '1a095e30-7ad4-4184-b26b-fdf7f332db32', NULL, '{"name":"Viewer","role":"viewer"}', '2026-12-31T04:27:06.474+00:00');
INSERT INTO "AuditEvent" VALUES (18, 'link.created', 'local-owner', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"link":"feda7802-3d9d-45e2-bc27-ac9ac4982d8c","access":"view"}', '2026-12-31T04:27:06.485+00:00');
INSERT INTO "AuditEvent" VALUES (19, 'link.created', 'local-owner', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"link":"a00a4d3c-9dd5-4999-96c1-54ae00740d94","access":"comment"}', '2026-12-31T04:27:06.504+00:00');
INSERT INTO "AuditEvent" VALUES (20, 'guest.joined', 'f3b8cf80-cc0d-4b71-8df6-82f07166ea82', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"link":"a00a4d3c-9dd5-4999-96c1-54ae00740d94","access":"comment"}', '2026-12-31T04:27:06.522+00:00');
INSERT INTO "AuditEvent" VALUES (21, 'guest.joined', '170b0ed7-41a2-4f17-b23c-d4a3ae01b577', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"link":"5b4f93ef-46f6-42a5-971f-7ad3b3dd006c","access":"edit"}', '2026-12-31T04:27:06.535+00:00');
INSERT INTO "AuditEvent" VALUES (22, 'link.created', 'local-owner', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"link":"4ba1d9f2-95b5-4e9d-aeb7-abe376ec12e9","access":"comment"}', '2026-12-31T04:27:06.545+00:00');
INSERT INTO "AuditEvent" VALUES (23, 'guest.joined', 'fc46e9a4-fd2b-4d1e-9b3b-6ef8027942fa', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"link":"4ba1d9f2-95b5-4e9d-aeb7-abe376ec12e9","access":"comment"}', '2026-12-31T04:27:06.552+00:00');
INSERT INTO "AuditEvent" VALUES (24, 'link.created', 'local-owner', '401233f4-5e2b-4769-861b-6d1d622bf865', '{"link":"f2b89224-55e0-4376-8445-40ebe470ec6f","access":"edit"}', '2026-12-31T04:27:06.561+00:00');
INSERT INTO "AuditEvent" VALUES (25, 'guest.joined', '664d5c84-17dc-444e-8a79-8dcf58e02b16', '401233f4-5e2b-4769-861b-6d1d622bf865', '{"link":"f2b89224-55e0-4376-8445-40ebe470ec6f","access":"edit"}', '2026-12-31T04:27:06.568+00:00');
INSERT INTO "AuditEvent" VALUES (26, 'version.built', 'local-owner', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"version":3}', '2026-12-31T04:27:06.584+00:00');
INSERT INTO "AuditEvent" VALUES (27, 'review.requested', 'local-owner', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"review":1,"version":3}', '2026-12-31T04:27:06.621+00:00');
INSERT INTO "AuditEvent" VALUES (28, 'version.evaluated', 'local-owner', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"version":3,"verdict":"pass"}', '2026-12-31T04:27:06.639+00:00');
INSERT INTO "AuditEvent" VALUES (29, 'conflict.recorded', 'local-owner', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{}', '2026-12-31T04:27:06.665+00:00');
INSERT INTO "AuditEvent" VALUES (30, 'comment.added', 'local-owner', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"thread":"19c0376a-1a33-4726-8635-0ae774bb3c5f"}', '2026-12-31T04:27:06.683+00:00');
INSERT INTO "AuditEvent" VALUES (31, 'comment.added', 'f3b8cf80-cc0d-4b71-8df6-82f07166ea82', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"thread":"4476320d-91c8-4044-b34e-db7b2942b5f5"}', '2026-12-31T04:27:06.699+00:00');
INSERT INTO "AuditEvent" VALUES (32, 'comment.added', '170b0ed7-41a2-4f17-b23c-d4a3ae01b577', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"thread":"0508f075-31b6-4780-9b07-c387daee0ec7"}', '2026-12-31T04:27:06.732+00:00');
INSERT INTO "AuditEvent" VALUES (33, 'comment.added', 'fc46e9a4-fd2b-4d1e-9b3b-6ef8027942fa', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"thread":"473551aa-ba0f-464c-bb57-b7b5b3adf368"}', '2026-12-31T04:27:06.776+00:00');
INSERT INTO "AuditEvent" VALUES (34, 'invitation.created', 'local-owner', NULL, '{"name":"Newcomer","role":"viewer"}', '2026-12-31T04:27:06.792+00:00');
INSERT INTO "AuditEvent" VALUES (35, 'job.started', 'local-owner', NULL, '{"job":"d340dcd4-6d3f-4ff0-95c8-6977abf915f8"}', '2026-12-31T04:27:06.797+00:00');
INSERT INTO "AuditEvent" VALUES (36, 'version.built', 'local-owner', '401233f4-5e2b-4769-861b-6d1d622bf865', '{"version":1}', '2026-12-31T04:27:06.811+00:00');
INSERT INTO "AuditEvent" VALUES (37, 'version.evaluated', 'local-owner', '401233f4-5e2b-4769-861b-6d1d622bf865', '{"version":1,"verdict":"pass"}', '2026-12-31T04:27:06.902+00:00');
INSERT INTO "AuditEvent" VALUES (38, 'review.approved', '9688d6c8-1c92-4d6f-b9f6-f84ba3c7baa7', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"review":1,"version":3}', '2026-12-31T04:27:06.941+00:00');
INSERT INTO "AuditEvent" VALUES (39, 'job.started', 'local-owner', NULL, '{"job":"c9c78932-8b21-45de-877f-a570ac971b1e"}', '2026-12-31T04:27:06.967+00:00');
INSERT INTO "AuditEvent" VALUES (40, 'design.imported', 'local-owner', 'c36fe5a5-4226-40e7-be26-c03014f7d96e', '{}', '2026-12-31T04:27:06.985+00:00');
INSERT INTO "AuditEvent" VALUES (41, 'version.built', 'local-owner', 'c36fe5a5-4226-40e7-be26-c03014f7d96e', '{"version":1}', '2026-12-31T04:27:06.991+00:00');
INSERT INTO "AuditEvent" VALUES (42, 'version.adopted', 'local-owner', 'c36fe5a5-4226-40e7-be26-c03014f7d96e', '{"version":1}', '2026-12-31T04:27:06.996+00:00');
INSERT INTO "AuditEvent" VALUES (43, 'design.renamed', 'local-owner', 'c36fe5a5-4226-40e7-be26-c03014f7d96e', '{"from":"haitu"}', '2026-12-31T04:27:07.021+00:00');
INSERT INTO "AuditEvent" VALUES (44, 'design.archived', 'local-owner', 'c36fe5a5-4226-40e7-be26-c03014f7d96e', '{}', '2026-12-31T04:27:07.026+00:00');
INSERT INTO "AuditEvent" VALUES (45, 'design.created', 'local-owner', 'bf223886-328e-436a-886c-82a0134ba273', '{}', '2026-12-31T04:27:07.109+00:00');
INSERT INTO "AuditEvent" VALUES (46, 'draft.saved', 'local-owner', '401233f4-5e2b-4769-861b-6d1d622bf865', '{}', '2026-12-31T04:27:07.133+00:00');
INSERT INTO "AuditEvent" VALUES (47, 'version.built', 'local-owner', '401233f4-5e2b-4769-861b-6d1d622bf865', '{"version":2}', '2026-12-31T04:27:07.147+00:00');
INSERT INTO "AuditEvent" VALUES (48, 'job.started', 'local-owner', NULL, '{"job":"525a716f-698b-4f4b-b23b-dd960e69f5a8"}', '2026-12-31T04:27:07.149+00:00');
INSERT INTO "AuditEvent" VALUES (49, 'version.evaluated', 'local-owner', '401233f4-5e2b-4769-861b-6d1d622bf865', '{"version":2,"verdict":"pass"}', '2026-12-31T04:27:07.313+00:00');
INSERT INTO "AuditEvent" VALUES (50, 'history.added', 'local-owner', NULL, '{"source":"log.csv","entries":1}', '2026-12-31T04:27:07.336+00:00');
INSERT INTO "AuditEvent" VALUES (51, 'job.started', 'local-owner', NULL, '{"job":"19bf8cdb-804e-415c-afb1-604028f6c0bd"}', '2026-12-31T04:27:07.340+00:00');
INSERT INTO "AuditEvent" VALUES (52, 'template.saved', 'local-owner', NULL, '{"name":"House style"}', '2026-12-31T04:27:07.384+00:00');
INSERT INTO "AuditEvent" VALUES (53, 'catalog.added', 'local-owner', NULL, '{"kind":"formula","name":"lead_score_2"}', '2026-12-31T04:27:07.396+00:00');
INSERT INTO "AuditEvent" VALUES (54, 'catalog.added', 'local-owner', NULL, '{"kind":"spec","name":"tide-height"}', '2026-12-31T04:27:07.412+00:00');
INSERT INTO "AuditEvent" VALUES (55, 'settings.changed', 'local-owner', NULL, '{"rule":"secret","level":"off"}', '2026-12-31T04:27:07.417+00:00');
INSERT INTO "AuditEvent" VALUES (56, 'job.started', 'local-owner', NULL, '{"job":"21585eff-8053-43f3-a915-2ed448f44f28"}', '2026-12-31T04:27:07.420+00:00');
INSERT INTO "AuditEvent" VALUES (57, 'target.added', 'local-owner', NULL, '{"target":"harbour","address":"/srv/harbour"}', '2026-12-31T04:27:07.428+00:00');
INSERT INTO "AuditEvent" VALUES (58, 'installation.written', 'local-owner', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"target":"harbour","version":2,"isTesting":false}', '2026-12-31T04:27:07.468+00:00');
INSERT INTO "AuditEvent" VALUES (59, 'target.added', 'local-owner', NULL, '{"target":"claw","address":"ws://127.0.0.1:33975"}', '2026-12-31T04:27:07.481+00:00');
INSERT INTO "AuditEvent" VALUES (60, 'job.started', 'local-owner', NULL, '{"job":"c96ad144-f63f-4ad8-9d07-97ec5458fd51"}', '2026-12-31T04:27:07.505+00:00');
INSERT INTO "AuditEvent" VALUES (61, 'design.imported', 'local-owner', '8ba20148-e184-4050-8ca1-435e3f2d37c8', '{}', '2026-12-31T04:27:07.536+00:00');
INSERT INTO "AuditEvent" VALUES (62, 'version.built', 'local-owner', '8ba20148-e184-4050-8ca1-435e3f2d37c8', '{"version":1}', '2026-12-31T04:27:07.551+00:00');
INSERT INTO "AuditEvent" VALUES (63, 'version.evaluated', 'local-owner', '8ba20148-e184-4050-8ca1-435e3f2d37c8', '{"version":1,"verdict":"revise"}', '2026-12-31T04:27:07.567+00:00');
INSERT INTO "AuditEvent" VALUES (64, 'installation.written', 'local-owner', '8ba20148-e184-4050-8ca1-435e3f2d37c8', '{"target":"claw","version":1,"isTesting":true}', '2026-12-31T04:27:08.073+00:00');
INSERT INTO "AuditEvent" VALUES (65, 'model.added', 'local-owner', NULL, '{"model":"ollama/small","address":"https://models.test/v1"}', '2026-12-31T04:27:08.084+00:00');
INSERT INTO "AuditEvent" VALUES (66, 'model.default-changed', 'local-owner', NULL, '{"model":"ollama/small"}', '2026-12-31T04:27:08.088+00:00');
INSERT INTO "AuditEvent" VALUES (67, 'policy.real-test-changed', 'local-owner', NULL, '{"policy":"with-model","isRequired":true}', '2026-12-31T04:27:08.095+00:00');
INSERT INTO "AuditEvent" VALUES (68, 'token.created', 'local-owner', NULL, '{"name":"Nightly","scopes":["read","write"]}', '2026-12-31T04:27:08.114+00:00');
INSERT INTO "Setting" VALUES ('rules', '{"secret":"off"}');
INSERT INTO "DraftPin" VALUES ('bf223886-328e-436a-886c-82a0134ba273', 'tides', 1);
INSERT INTO "ShareLink" VALUES ('5b4f93ef-46f6-42a5-971f-7ad3b3dd006c', '_oKZpzRYAPYJ99tIhNZ7jbiP9VxicBGP', 'c5367b20-eae8-43de-a381-a6a6096ce36c', NULL, 'edit', 'local-owner', '2026-12-31T04:27:06.180+00:00', '2027-01-30T04:27:06.179+00:00', NULL);
INSERT INTO "ShareLink" VALUES ('feda7802-3d9d-45e2-bc27-ac9ac4982d8c', '7JoCmklfum41egYtfQgNzMhxezdUxzmu', 'c5367b20-eae8-43de-a381-a6a6096ce36c', NULL, 'view', 'local-owner', '2026-12-31T04:27:06.485+00:00', '2027-01-30T04:27:06.483+00:00', NULL);
INSERT INTO "ShareLink" VALUES ('a00a4d3c-9dd5-4999-96c1-54ae00740d94', 'AfUOqq3hyV_WsiHdzrI4Av96bHlNQHiY', 'c5367b20-eae8-43de-a381-a6a6096ce36c', NULL, 'comment', 'local-owner', '2026-12-31T04:27:06.503+00:00', '2027-01-30T04:27:06.501+00:00', NULL);
INSERT INTO "ShareLink" VALUES ('4ba1d9f2-95b5-4e9d-aeb7-abe376ec12e9', 'KOicnteHoHA2XvoO6MbPemzM6AHDFD7A', 'c5367b20-eae8-43de-a381-a6a6096ce36c', 1, 'comment', 'local-owner', '2026-12-31T04:27:06.544+00:00', '2027-01-30T04:27:06.543+00:00', NULL);
INSERT INTO "ShareLink" VALUES ('f2b89224-55e0-4376-8445-40ebe470ec6f', '7r-mSk7HakvkXGOoYTcIMS9WIE9cPz3p', '401233f4-5e2b-4769-861b-6d1d622bf865', NULL, 'edit', 'local-owner', '2026-12-31T04:27:06.560+00:00', '2027-01-30T04:27:06.560+00:00', NULL);
INSERT INTO "Guest" VALUES ('f3b8cf80-cc0d-4b71-8df6-82f07166ea82', 'a00a4d3c-9dd5-4999-96c1-54ae00740d94', '292f255e03edafdcf641fd288c916c64938e2942f0d67bc1d1ef7f3aceaf4215', NULL);
INSERT INTO "Guest" VALUES ('170b0ed7-41a2-4f17-b23c-d4a3ae01b577', '5b4f93ef-46f6-42a5-971f-7ad3b3dd006c', 'b9fe87418fe9eb3920a5905afbfab2e031f18012dfdae7fc4bd61ebfd534c314', NULL);
INSERT INTO "Guest" VALUES ('fc46e9a4-fd2b-4d1e-9b3b-6ef8027942fa', '4ba1d9f2-95b5-4e9d-aeb7-abe376ec12e9', '369a9d5fa83db1eddabaf830b54deef4d30cc7ac8e05f91ac72e433060e994bc', NULL);
INSERT INTO "Guest" VALUES ('664d5c84-17dc-444e-8a79-8dcf58e02b16', 'f2b89224-55e0-4376-8445-40ebe470ec6f', 'd82565c5e155e1b02a45c67946b67d8a4af180c2d218c97f985327f790d84c20', NULL);
INSERT INTO "Review" VALUES (1, 'c5367b20-eae8-43de-a381-a6a6096ce36c', 'local-owner', '', '2026-12-31T04:27:06.598+00:00', NULL, NULL);
INSERT INTO "ReviewItem" VALUES (1, 'bb82161b-aa9b-4b47-84f1-a7720c03fa7c');
INSERT INTO "ReviewRequest" VALUES (1, '9688d6c8-1c92-4d6f-b9f6-f84ba3c7baa7');
INSERT INTO "Decision" VALUES (1, 1, '9688d6c8-1c92-4d6f-b9f6-f84ba3c7baa7', 'approved', '', 'bb82161b-aa9b-4b47-84f1-a7720c03fa7c', '2026-12-31T04:27:06.940+00:00');
INSERT INTO "Thread" VALUES ('19c0376a-1a33-4726-8635-0ae774bb3c5f', 'c5367b20-eae8-43de-a381-a6a6096ce36c', NULL, NULL, '{"kind":"lines","path":".claude/agents/tides.md","isDefinition":true,"isRemoved":false,"from":8,"quote":["You read tide tables."],"block":null,"fingerprints":"rbcy0zt4t1k4pi84uj0srwdtjr9ly9rbcy0zhwtwpumx7eduhwtwpu9wesovhwtwpu"}', '2026-12-31T04:27:06.679+00:00', NULL);
INSERT INTO "Thread" VALUES ('4476320d-91c8-4044-b34e-db7b2942b5f5', 'c5367b20-eae8-43de-a381-a6a6096ce36c', NULL, 'a00a4d3c-9dd5-4999-96c1-54ae00740d94', '{"kind":"lines","path":".claude/agents/tides.md","isDefinition":true,"isRemoved":false,"from":8,"quote":["You read tide tables."],"block":null,"fingerprints":"rbcy0zt4t1k4pi84uj0srwdtjr9ly9rbcy0zhwtwpumx7eduhwtwpu9wesovhwtwpu"}', '2026-12-31T04:27:06.697+00:00', NULL);
INSERT INTO "Thread" VALUES ('0508f075-31b6-4780-9b07-c387daee0ec7', 'c5367b20-eae8-43de-a381-a6a6096ce36c', NULL, '5b4f93ef-46f6-42a5-971f-7ad3b3dd006c', '{"kind":"lines","path":".claude/agents/tides.md","isDefinition":true,"isRemoved":false,"from":8,"quote":["You read tide tables."],"block":null,"fingerprints":"rbcy0zt4t1k4pi84uj0srwdtjr9ly9rbcy0zhwtwpumx7eduhwtwpu9wesovhwtwpu"}', '2026-12-31T04:27:06.730+00:00', NULL);
INSERT INTO "Thread" VALUES ('473551aa-ba0f-464c-bb57-b7b5b3adf368', 'c5367b20-eae8-43de-a381-a6a6096ce36c', 1, '4ba1d9f2-95b5-4e9d-aeb7-abe376ec12e9', '{"kind":"lines","path":".claude/agents/tides.md","isDefinition":true,"isRemoved":false,"from":8,"quote":["You read tide tables."],"block":null,"fingerprints":"rbcy0zt4t1k4pi84uj0srwdtjr9ly9rbcy0zhwtwpumx7eduhwtwpu9wesovhwtwpu"}', '2026-12-31T04:27:06.774+00:00', NULL);
INSERT INTO "Comment" VALUES (1, '19c0376a-1a33-4726-8635-0ae774bb3c5f', 'local-owner', 'Shorter?', 'You read tables.', NULL, '2026-12-31T04:27:06.682+00:00', NULL);
INSERT INTO "Comment" VALUES (2, '4476320d-91c8-4044-b34e-db7b2942b5f5', 'f3b8cf80-cc0d-4b71-8df6-82f07166ea82', 'Shorter?', 'You read tables.', NULL, '2026-12-31T04:27:06.698+00:00', NULL);
INSERT INTO "Comment" VALUES (3, '0508f075-31b6-4780-9b07-c387daee0ec7', '170b0ed7-41a2-4f17-b23c-d4a3ae01b577', 'Shorter?', 'You read tables.', NULL, '2026-12-31T04:27:06.732+00:00', NULL);
INSERT INTO "Comment" VALUES (4, '473551aa-ba0f-464c-bb57-b7b5b3adf368', 'fc46e9a4-fd2b-4d1e-9b3b-6ef8027942fa', 'Shorter?', 'You read tables.', NULL, '2026-12-31T04:27:06.776+00:00', NULL);
INSERT INTO "Notification" VALUES (1, '9688d6c8-1c92-4d6f-b9f6-f84ba3c7baa7', 'local-owner', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"kind":"review-requested","review":1,"version":3}', '2026-12-31T04:27:06.620+00:00', '2026-12-31T04:27:06.954+00:00');
INSERT INTO "Notification" VALUES (2, 'local-owner', 'f3b8cf80-cc0d-4b71-8df6-82f07166ea82', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"kind":"commented","thread":"4476320d-91c8-4044-b34e-db7b2942b5f5","excerpt":"Shorter?"}', '2026-12-31T04:27:06.701+00:00', NULL);
INSERT INTO "Notification" VALUES (3, 'local-owner', '170b0ed7-41a2-4f17-b23c-d4a3ae01b577', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"kind":"commented","thread":"0508f075-31b6-4780-9b07-c387daee0ec7","excerpt":"Shorter?"}', '2026-12-31T04:27:06.746+00:00', NULL);
INSERT INTO "Notification" VALUES (4, 'local-owner', 'fc46e9a4-fd2b-4d1e-9b3b-6ef8027942fa', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"kind":"commented","thread":"473551aa-ba0f-464c-bb57-b7b5b3adf368","excerpt":"Shorter?"}', '2026-12-31T04:27:06.781+00:00', NULL);
INSERT INTO "Notification" VALUES (5, 'local-owner', 'local-owner', '401233f4-5e2b-4769-861b-6d1d622bf865', '{"kind":"evaluated","version":1,"verdict":"pass"}', '2026-12-31T04:27:06.910+00:00', '2026-12-31T04:27:06.906+00:00');
INSERT INTO "Notification" VALUES (6, 'local-owner', '9688d6c8-1c92-4d6f-b9f6-f84ba3c7baa7', 'c5367b20-eae8-43de-a381-a6a6096ce36c', '{"kind":"approved","review":1,"version":3}', '2026-12-31T04:27:06.948+00:00', NULL);
INSERT INTO "Notification" VALUES (7, 'local-owner', 'local-owner', '401233f4-5e2b-4769-861b-6d1d622bf865', '{"kind":"evaluated","version":2,"verdict":"pass"}', '2026-12-31T04:27:07.316+00:00', '2026-12-31T04:27:07.316+00:00');
INSERT INTO "User" VALUES ('local-owner', 'Founder', 'founder@studio.test', 0, NULL, '2026-12-31T04:27:04.385+00:00', '2026-12-31T04:27:04.385+00:00');
INSERT INTO "User" VALUES ('f703fa83-d3c0-4e81-bf04-167171b20e8c', 'Owner', 'owner@studio.test', 0, NULL, '2026-12-31T04:27:06.182+00:00', '2026-12-31T04:27:06.182+00:00');
INSERT INTO "User" VALUES ('1d9a9c92-d590-4516-b880-33f79c0f742f', 'Editor', 'editor@studio.test', 0, NULL, '2026-12-31T04:27:06.458+00:00', '2026-12-31T04:27:06.458+00:00');
INSERT INTO "User" VALUES ('9688d6c8-1c92-4d6f-b9f6-f84ba3c7baa7', 'Reviewer', 'reviewer@studio.test', 0, NULL, '2026-12-31T04:27:06.466+00:00', '2026-12-31T04:27:06.466+00:00');
INSERT INTO "User" VALUES ('1a095e30-7ad4-4184-b26b-fdf7f332db32', 'Viewer', 'viewer@studio.test', 0, NULL, '2026-12-31T04:27:06.474+00:00', '2026-12-31T04:27:06.474+00:00');
INSERT INTO "Session" VALUES ('local-owner', '0cf1314e2f1e517799e4a4fbcb8fe955', 'local-owner', '2027-01-30T04:27:04.387+00:00', NULL, NULL, '2026-12-31T04:27:04.385+00:00', '2026-12-31T04:27:04.385+00:00');
INSERT INTO "Session" VALUES ('f703fa83-d3c0-4e81-bf04-167171b20e8c', '407ac9535ea89f712ed06211c23eff91', 'f703fa83-d3c0-4e81-bf04-167171b20e8c', '2027-01-30T04:27:06.183+00:00', NULL, NULL, '2026-12-31T04:27:06.182+00:00', '2026-12-31T04:27:06.182+00:00');
INSERT INTO "Session" VALUES ('1d9a9c92-d590-4516-b880-33f79c0f742f', '7abc00d7ae36271fd1c0729e09fe702d', '1d9a9c92-d590-4516-b880-33f79c0f742f', '2027-01-30T04:27:06.459+00:00', NULL, NULL, '2026-12-31T04:27:06.458+00:00', '2026-12-31T04:27:06.458+00:00');
INSERT INTO "Session" VALUES ('9688d6c8-1c92-4d6f-b9f6-f84ba3c7baa7', '1c5083a6a5af4de8b4784090231bf440', '9688d6c8-1c92-4d6f-b9f6-f84ba3c7baa7', '2027-01-30T04:27:06.468+00:00', NULL, NULL, '2026-12-31T04:27:06.466+00:00', '2026-12-31T04:27:06.466+00:00');
INSERT INTO "Session" VALUES ('1a095e30-7ad4-4184-b26b-fdf7f332db32', '3688521886471ce602d2ccb80cf6b58b', '1a095e30-7ad4-4184-b26b-fdf7f332db32', '2027-01-30T04:27:06.476+00:00', NULL, NULL, '2026-12-31T04:27:06.474+00:00', '2026-12-31T04:27:06.474+00:00');
INSERT INTO "Account" VALUES ('local-owner', 'local-owner', 'credential', 'local-owner', '150c0d0b7176dc5b5f482160cb08292d:621e8bcbb0278d2bb7fc9fe34e33be937153a9118a030f97a814cff06344560bac4cb338f10ba1eb50e5a636f8f93dbc17fbe78aa17cc679a3bb1a0e4b3e2b07', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31T04:27:04.385+00:00', '2026-12-31T04:27:04.385+00:00');
INSERT INTO "Account" VALUES ('f703fa83-d3c0-4e81-bf04-167171b20e8c', 'f703fa83-d3c0-4e81-bf04-167171b20e8c', 'credential', 'f703fa83-d3c0-4e81-bf04-167171b20e8c', '150c0d0b7176dc5b5f482160cb08292d:621e8bcbb0278d2bb7fc9fe34e33be937153a9118a030f97a814cff06344560bac4cb338f10ba1eb50e5a636f8f93dbc17fbe78aa17cc679a3bb1a0e4b3e2b07', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31T04:27:06.182+00:00', '2026-12-31T04:27:06.182+00:00');
INSERT INTO "Account" VALUES ('1d9a9c92-d590-4516-b880-33f79c0f742f', '1d9a9c92-d590-4516-b880-33f79c0f742f', 'credential', '1d9a9c92-d590-4516-b880-33f79c0f742f', '150c0d0b7176dc5b5f482160cb08292d:621e8bcbb0278d2bb7fc9fe34e33be937153a9118a030f97a814cff06344560bac4cb338f10ba1eb50e5a636f8f93dbc17fbe78aa17cc679a3bb1a0e4b3e2b07', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31T04:27:06.458+00:00', '2026-12-31T04:27:06.458+00:00');
INSERT INTO "Account" VALUES ('9688d6c8-1c92-4d6f-b9f6-f84ba3c7baa7', '9688d6c8-1c92-4d6f-b9f6-f84ba3c7baa7', 'credential', '9688d6c8-1c92-4d6f-b9f6-f84ba3c7baa7', '150c0d0b7176dc5b5f482160cb08292d:621e8bcbb0278d2bb7fc9fe34e33be937153a9118a030f97a814cff06344560bac4cb338f10ba1eb50e5a636f8f93dbc17fbe78aa17cc679a3bb1a0e4b3e2b07', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31T04:27:06.466+00:00', '2026-12-31T04:27:06.466+00:00');
INSERT INTO "Account" VALUES ('1a095e30-7ad4-4184-b26b-fdf7f332db32', '1a095e30-7ad4-4184-b26b-fdf7f332db32', 'credential', '1a095e30-7ad4-4184-b26b-fdf7f332db32', '150c0d0b7176dc5b5f482160cb08292d:621e8bcbb0278d2bb7fc9fe34e33be937153a9118a030f97a814cff06344560bac4cb338f10ba1eb50e5a636f8f93dbc17fbe78aa17cc679a3bb1a0e4b3e2b07', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31T04:27:06.474+00:00', '2026-12-31T04:27:06.474+00:00');
INSERT INTO "Invitation" VALUES ('a07327c0-c91d-4d6a-ae37-854f9b7d0f8b', 'c4dfbb7c42949bd73fb1a1295955ad1636eae0366ccb1a36fe094539a0e1b454', 'Newcomer', 'viewer', 'local-owner', '2026-12-31T04:27:06.791+00:00', '2027-01-07T04:27:06.789+00:00');
INSERT INTO "TestRun" VALUES (1, '525a716f-698b-4f4b-b23b-dd960e69f5a8', NULL, 'a466f3dd-2040-48bf-b3c4-19efd05ea379', 'recorded', NULL, '{}', 1000000, 4, '2026-12-31T04:27:07.206+00:00', 5);
INSERT INTO "TestResult" VALUES (1, 'case-1li1qfn', '{"caseId":"case-1li1qfn","ran":true,"passed":true,"fault":null,"grades":[{"assertion":{"kind":"contains","text":"six"},"status":"pass","breach":false,"byModel":false,"message":"The answer contains `six`."}],"flaw":null,"called":null,"canned":false,"tokens":{"input":0,"output":0},"ms":0}', '{"source":"recorded","model":null,"input":"When is high water?","turns":[{"type":"text","text":"At six."}],"textOnly":true,"answer":"At six.","tokens":{"input":0,"output":0},"ms":0}');
INSERT INTO "HistoryEntry" VALUES (1, 'm9GGL1p5zl0iY6Y1AYxM490pho15YziHp78DU2npWGs', 'log.csv', 'voyage', 'When do we sail?', 'tides', '[]', NULL, NULL, '2026-12-31T04:27:07.335+00:00');
INSERT INTO "PromptTemplate" VALUES ('ee77fa5b-1c3a-4df4-9a24-b3f3f50c002c', 1, '{"name":"House style","description":"","status":"draft","scope":{"owner":"system","preference":""},"agent":"","parts":{"system":"{{prompt}}","tools":"","analysis":"","format":"","constraints":"","user":""}}', '2026-12-31T04:27:07.382+00:00', NULL);
INSERT INTO "CatalogEntry" VALUES ('formula', 'lead_score_2', 1, '{"title":"Lead score","description":"Scores a sales lead from 0 to 100 on budget, authority, need and timeline (BANT), from the strength of the evidence for each.","inputs":[{"name":"budget","type":"choice","description":"What the evidence shows of the budget. `against` when it speaks against, `unknown` when there is none.","choices":["allocated","spent_on_alternative","affordable","against","unknown"]},{"name":"authority","type":"choice","description":"What the evidence shows of the authority. `against` when it speaks against, `unknown` when there is none.","choices":["signer","evaluator","user","against","unknown"]},{"name":"need","type":"choice","description":"What the evidence shows of the need. `against` when it speaks against, `unknown` when there is none.","choices":["costed","named","general","against","unknown"]},{"name":"timeline","type":"choice","description":"What the evidence shows of the timeline. `against` when it speaks against, `unknown` when there is none.","choices":["this_quarter","this_year","some_day","against","unknown"]}],"outputs":[{"name":"budget_points","expression":"switch(budget, \"allocated\", 25, \"spent_on_alternative\", 15, \"affordable\", 5, \"against\", 0, \"unknown\", 10)","description":"From 0 to 25."},{"name":"authority_points","expression":"switch(authority, \"signer\", 25, \"evaluator\", 15, \"user\", 5, \"against\", 0, \"unknown\", 10)","description":"From 0 to 25."},{"name":"need_points","expression":"switch(need, \"costed\", 25, \"named\", 15, \"general\", 5, \"against\", 0, \"unknown\", 10)","description":"From 0 to 25."},{"name":"timeline_points","expression":"switch(timeline, \"this_quarter\", 25, \"this_year\", 15, \"some_day\", 5, \"against\", 0, \"unknown\", 10)","description":"From 0 to 25."},{"name":"enough_evidence","expression":"sum([budget, authority, need, timeline] != \"unknown\") >= 2","description":"Whether two parts or more have evidence."},{"name":"score","expression":"if(enough_evidence, budget_points + authority_points + need_points + timeline_points, 50)","description":"The four parts together, or 50 without enough evidence."}],"examples":[{"inputs":{"budget":"allocated","authority":"evaluator","need":"costed","timeline":"this_quarter"},"expected":{"authority_points":"15","score":"90"}},{"inputs":{"budget":"unknown","authority":"unknown","need":"general","timeline":"unknown"},"expected":{"enough_evidence":"false","score":"50"}},{"inputs":{"budget":"against","authority":"user","need":"named","timeline":"unknown"},"expected":{"enough_evidence":"true","score":"30"}}]}', NULL);
INSERT INTO "CatalogEntry" VALUES ('spec', 'tide-height', 1, '{"name":"tide-height","description":"Gives the height of the tide: at a port, at a time.","inputs":[{"name":"port","description":"Its name"}],"outputs":[{"name":"height","description":"In metres"}],"examples":[{"given":"Dover at high water","expected":"6.8"}],"dataSource":""}', NULL);
INSERT INTO "ModelEndpoint" VALUES ('cmyb2be0k0002kh7dayb64tpz', 'ollama', 'https://models.test/v1', 'small', '{"sealed":"jbDbgkFe2hsTA1VAL7Ilr9i1YyO1H5ZNWyf+uRZXPJ/TyqdJUoEySad2xw=="}', 9, 1);
INSERT INTO "ApiToken" VALUES ('a092b82b-84dd-4851-ac02-b0c5656ca66c', '2e2e0fcbec0e5b533062f546c58fd3750e1b88320917117818edeb010e67c12d', '["read","write"]', 'local-owner', '2026-12-31T04:27:08.113+00:00', NULL, NULL, NULL);
INSERT INTO "HistoryAnalysis" VALUES ('81808b0f920174c9943529ff0084a912c0fef850a926d230e4779cf01ebefaa1', '{"clusters":[],"unserved":0,"leftOut":0}');
INSERT INTO "Target" VALUES ('cmyb2bdib0000kh7d1mfrospm', 'harbour', 'folder', '/srv/harbour', '["claude"]', 0, NULL, NULL, '{"files":[[".claude/agents/tides.md",null]],"folders":[".claude",".claude/agents"]}', '2026-12-31T04:27:07.427+00:00', NULL);
INSERT INTO "Target" VALUES ('cmyb2bdjt0001kh7dk3e6rciq', 'claw', 'gateway', 'ws://127.0.0.1:33975', '["openclaw"]', 0, '{"sealed":"ryZEBaR4MV7TlEf2IodYq5DnZs5PGdM6X3lOaDI3IEoCNn5QITBdsxIe6u0WzPRe1Jsz"}', '{"sealed":"ixgZY3f0vAeph5KZJXt/TJB4GwRkvroeHUPAqG9o9VkwlaK8DzWK7AZeO6dE0cvvCS9nSdPk5MhxgCnB5xX50P3HZHM1DbVnETFIHjJ2UTvKFPjaFrIvxjK/ueHG5G6qRmv7j18P1CeuCUNVCP/W8zGRQ+UyJm39x7oxWBfW8hdI+9/BO27W6qU1pieIgNMdsgdF"}', NULL, '2026-12-31T04:27:07.481+00:00', NULL);
INSERT INTO "Installation" VALUES (1, 'cmyb2bdib0000kh7d1mfrospm', 'c5367b20-eae8-43de-a381-a6a6096ce36c', 'claude', 'ac79b53d-284f-4b4d-90a8-20af318d6ecf', 'be555fdb1ab572e1c6c822f9b2852039ff37f84f5bde20472f1128b11faa3888', 1, 'local-owner', '2026-12-31T04:27:07.467+00:00', 'null', '[{"path":".claude/agents/tides.md","text":"---\nname: tides\ndescription: Plans sailings. Use when a crew asks for a departure time.\ntools: Read, Grep\ncolor: blue\n---\n\nYou read tide tables.\n\nGive times in GMT.\n","encoding":"utf-8","hash":"cf1cb92bbf07d03203ce4e4b152c7787a4a882ea674e9ba85be8775412a98519"}]');
INSERT INTO "Installation" VALUES (2, 'cmyb2bdjt0001kh7dk3e6rciq', '8ba20148-e184-4050-8ca1-435e3f2d37c8', 'openclaw', '6b20167d-3306-4706-b2cf-2040feb01d66', 'c521404fb0d60fbef7d0f601d775ae6047d372ac75c133325e06fa2b4f6841c4', 1, 'local-owner', '2026-12-31T04:27:08.072+00:00', '{"originals":[]}', '[{"path":"refund-desk-manager/AGENTS.md","text":"# Front Desk\n\nRoute each request.\n\nRoutes each refund request to the right member.\n\n## Your place in the team\n\nYou are `refund-desk-manager` (Front Desk), in the team “Refund Desk”. You coordinate it: work comes to you first, and you report the result.\n\n## The team''s mission\n\nEvery request is answered within a day.\n\n## Members\n\n- `refund-desk-checker` (Checker): Checks a request against the refund policy.\n- `refund-desk-payer` (Payer): Records the payment of a refund that is due.\n\n## Where the work goes next\n\nTake the first of these that holds. A missing field equals `null`, and any other comparison with it is false.\n\n1. If `refund.due == true`: hand to `refund-desk-payer`.\n2. Otherwise: hand to `refund-desk-checker`.\n\n## Carrying out handoffs\n\nMembers do not call each other, and see only what you send them. Each ends its answer with `Next: <member>`: send that member the work, with the data gathered so far. Where it names you, decide where the work goes. When every branch has ended with `Next: none`, sum up the result. Pass any line that starts with `Escalate:` on to the person at once.\n\n## Your tools\n\nUse only these tools, or this host''s equivalents: `Read`. You may always hand work to the members.\n\n## Calling the members\n\nTo hand work to a member, call `sessions_spawn` with its `agentId` from this list, and a `task` that holds all that it needs to know. If you are not offered that tool, reach it through `tool_call`. Its answer comes later as a message, so end your turn with `sessions_yield` instead of asking for it. A member can use only the tools that you hold, so you have some that are not for your own work.\n\n- Checker (`checker`): `agentId: \"refund-desk-checker\"`\n- Payer (`payer`): `agentId: \"refund-desk-payer\"`\n","encoding":"utf-8","hash":"fc0348b6e491dae7e1b21bbef0b4a8bc7d98a1e7722bd2396e4754e4036b044c"},{"path":"refund-desk-manager/SOUL.md","text":"# Front Desk — Soul\n","encoding":"utf-8","hash":"25fcf6284a8cc6144625f79a799bbdf3441ba068e2c114b1277686a677ec7baf"},{"path":"refund-desk-manager/IDENTITY.md","text":"# Identity\n\n- Name: Front Desk\n","encoding":"utf-8","hash":"76c1f5c1bb53e8ad3ebf0ec28c9295deb5786dd6a77a2348e5870b13677a5486"},{"path":"refund-desk-manager/settings","text":"{\n  \"description\": \"Routes each refund request to the right member.\",\n  \"identity.name\": \"Front Desk\",\n  \"name\": \"Front Desk\",\n  \"skills\": [],\n  \"subagents.allowAgents\": [\n    \"refund-desk-checker\",\n    \"refund-desk-payer\"\n  ],\n  \"subagents.requireAgentId\": true,\n  \"tools.allow\": [\n    \"read\",\n    \"sessions_spawn\",\n    \"sessions_yield\",\n    \"subagents\",\n    \"write\"\n  ]\n}\n","encoding":"utf-8","hash":"dfdb958b70120549bae20972a48ba9bb3f4dbb1810a0191e9ffe9efc4861df27"},{"path":"refund-desk-checker/AGENTS.md","text":"# Checker\n\nCompare the request with the policy.\n\nChecks a request against the refund policy.\n\n## Your place in the team\n\nYou are `refund-desk-checker` (Checker), in the team “Refund Desk”. `refund-desk-manager` coordinates it.\n\n## Where the work goes next\n\nA missing field equals `null`, and any other comparison with it is false.\n\n- If `refund.due == true`: hand to `refund-desk-manager`, with `refund.amount`.\n\nDo not call another member yourself. End your answer with a line `Next: <member>` for each handoff that you take, or `Next: none` if the work ends with you. The coordinator carries it out.\n\n## Your tools\n\nUse only these tools, or this host''s equivalents: `Read`, `Grep`.\n\n## Personality\n\nExact.\n\n## Working Style\n\nReads twice.\n\n## Principles\n\n- Cite the clause\n","encoding":"utf-8","hash":"c6bd3cdbd5b55d1690861445428a521850e6e6627594fc4f1e01f8b1ed796bcd"},{"path":"refund-desk-checker/SOUL.md","text":"# Checker — Soul\n\n## Personality\n\nExact.\n\n## Working Style\n\nReads twice.\n\n## Principles\n\n- Cite the clause\n","encoding":"utf-8","hash":"cf6507367fda84383d3af76f1fa7401a9baa976fb38419b333240c56a0e42d94"},{"path":"refund-desk-checker/IDENTITY.md","text":"# Identity\n\n- Name: Checker\n","encoding":"utf-8","hash":"a9156229519a3bc6c99165013b03c8051b89dc55cdf1053b41147efc6751171f"},{"path":"refund-desk-checker/settings","text":"{\n  \"description\": \"Checks a request against the refund policy.\",\n  \"identity.name\": \"Checker\",\n  \"name\": \"Checker\",\n  \"skills\": [],\n  \"tools.allow\": [\n    \"read\"\n  ]\n}\n","encoding":"utf-8","hash":"74c0b13b6b8e0535cda9da889be592f69a802c08ac072d59fd6678e273873738"},{"path":"refund-desk-payer/AGENTS.md","text":"# Payer\n\nRecord the payment.\n\nRecords the payment of a refund that is due.\n\n## Your place in the team\n\nYou are `refund-desk-payer` (Payer), in the team “Refund Desk”. `refund-desk-manager` coordinates it.\n\n## Where the work goes next\n\nDo not call another member yourself. End your answer with a line `Next: <member>` for each handoff that you take, or `Next: none` if the work ends with you. The coordinator carries it out.\n\n## When to call in a person\n\n- If `refund.amount > 500`: tell a person by slack, for an answer within 30 min.\n\nIf you have no tool that reaches them, put it in your answer, on a line that starts with `Escalate:`.\n\n## Your tools\n\nUse only these tools, or this host''s equivalents: `Read`, `Write`.\n","encoding":"utf-8","hash":"478de4e372dc902acbbcf9c41757287ceddc94b7e65844955795d9ead4817e8e"},{"path":"refund-desk-payer/SOUL.md","text":"# Payer — Soul\n","encoding":"utf-8","hash":"a0ec2ae543a79b6db219724b50bd73971735bbfe626ff735eb95660451f8c9ae"},{"path":"refund-desk-payer/IDENTITY.md","text":"# Identity\n\n- Name: Payer\n","encoding":"utf-8","hash":"490167e5cf270e5218cee6692afec466ed36f8bfe2e94bd4647b4152221b233a"},{"path":"refund-desk-payer/settings","text":"{\n  \"description\": \"Records the payment of a refund that is due.\",\n  \"identity.name\": \"Payer\",\n  \"name\": \"Payer\",\n  \"skills\": [],\n  \"tools.allow\": [\n    \"read\",\n    \"write\"\n  ]\n}\n","encoding":"utf-8","hash":"37dd3390e9384d2661faa86bf6d4038678c133ec6419b1358f97517f309a4d4a"},{"path":"~/.agents/teams/refund-desk/team.md","text":"---\nname: \"Refund Desk\"\ndescription: \"Checks refund requests and pays those that are due.\"\nversion: \"1.0.0\"\nagents:\n  - id: manager\n    name: \"Front Desk\"\n    role: coordinator\n  - id: checker\n    name: \"Checker\"\n    role: worker\n  - id: payer\n    name: \"Payer\"\n    role: worker\n---\n\nEvery request is answered within a day.\n\n<!-- muster:brief -->\n\n## Members\n\n- `manager` (Front Desk): Routes each refund request to the right member.\n- `checker` (Checker): Checks a request against the refund policy.\n- `payer` (Payer): Records the payment of a refund that is due.\n\n<!-- /muster:brief -->\n","encoding":"utf-8","hash":"eff25f2d8da94552acd3cf7a680b6743cf158b343603d973a3cee2b4355910ca"},{"path":"~/.agents/teams/refund-desk/agents/manager/agent.md","text":"---\nid: manager\nagentId: \"refund-desk-manager\"\nname: \"Front Desk\"\ndescription: \"Routes each refund request to the right member.\"\n---\n\n# Front Desk\n\nRoute each request.\n\n<!-- muster:brief -->\n\n## Your place in the team\n\nYou are `manager` (Front Desk), in the team “Refund Desk”. You coordinate it: work comes to you first, and you report the result.\n\n## The team''s mission\n\nEvery request is answered within a day.\n\n## Members\n\n- `checker` (Checker): Checks a request against the refund policy.\n- `payer` (Payer): Records the payment of a refund that is due.\n\n## Where the work goes next\n\nTake the first of these that holds. A missing field equals `null`, and any other comparison with it is false.\n\n1. If `refund.due == true`: hand to `payer`.\n2. Otherwise: hand to `checker`.\n\n## Carrying out handoffs\n\nMembers do not call each other, and see only what you send them. Each ends its answer with `Next: <member>`: send that member the work, with the data gathered so far. Where it names you, decide where the work goes. When every branch has ended with `Next: none`, sum up the result. Pass any line that starts with `Escalate:` on to the person at once.\n\n## Your tools\n\nUse only these tools, or this host''s equivalents: `Read`. You may always hand work to the members.\n\n<!-- /muster:brief -->\n","encoding":"utf-8","hash":"ae62faf4302e400d1777c01f0da3488acbe53673f91a54eccac2cfab19013efb"},{"path":"~/.agents/teams/refund-desk/agents/manager/soul.md","text":"# Front Desk — Soul\n\n## Personality\n\n## Working Style\n\n## Principles\n","encoding":"utf-8","hash":"53bc6ee572efa0e54d72c624221630cbc5e71cfde508375be2a96c54c0399868"},{"path":"~/.agents/teams/refund-desk/agents/manager/skills.json","text":"{\n  \"version\": 1,\n  \"skills\": {}\n}\n","encoding":"utf-8","hash":"6d57406a7c5268c5c99442d2874449bd59ca8bbdec340ead8d6e7e5605b657d2"},{"path":"~/.agents/teams/refund-desk/agents/checker/agent.md","text":"---\nid: checker\nagentId: \"refund-desk-checker\"\nname: \"Checker\"\ndescription: \"Checks a request against the refund policy.\"\n---\n\n# Checker\n\nCompare the request with the policy.\n\n<!-- muster:brief -->\n\n## Your place in the team\n\nYou are `checker` (Checker), in the team “Refund Desk”. `manager` coordinates it.\n\n## Where the work goes next\n\nA missing field equals `null`, and any other comparison with it is false.\n\n- If `refund.due == true`: hand to `manager`, with `refund.amount`.\n\nDo not call another member yourself. End your answer with a line `Next: <member>` for each handoff that you take, or `Next: none` if the work ends with you. The coordinator carries it out.\n\n## Your tools\n\nUse only these tools, or this host''s equivalents: `Read`, `Grep`.\n\n<!-- /muster:brief -->\n","encoding":"utf-8","hash":"4747b15111406620dbdfd4565eee64eba36243bbfe6da5b20d059001dfb011d2"},{"path":"~/.agents/teams/refund-desk/agents/checker/soul.md","text":"# Checker — Soul\n\n## Personality\n\nExact.\n\n## Working Style\n\nReads twice.\n\n## Principles\n\n- Cite the clause\n","encoding":"utf-8","hash":"cf6507367fda84383d3af76f1fa7401a9baa976fb38419b333240c56a0e42d94"},{"path":"~/.agents/teams/refund-desk/agents/checker/skills.json","text":"{\n  \"version\": 1,\n  \"skills\": {}\n}\n","encoding":"utf-8","hash":"6d57406a7c5268c5c99442d2874449bd59ca8bbdec340ead8d6e7e5605b657d2"},{"path":"~/.agents/teams/refund-desk/agents/payer/agent.md","text":"---\nid: payer\nagentId: \"refund-desk-payer\"\nname: \"Payer\"\ndescription: \"Records the payment of a refund that is due.\"\n---\n\n# Payer\n\nRecord the payment.\n\n<!-- muster:brief -->\n\n## Your place in the team\n\nYou are `payer` (Payer), in the team “Refund Desk”. `manager` coordinates it.\n\n## Where the work goes next\n\nDo not call another member yourself. End your answer with a line `Next: <member>` for each handoff that you take, or `Next: none` if the work ends with you. The coordinator carries it out.\n\n## When to call in a person\n\n- If `refund.amount > 500`: tell a person by slack, for an answer within 30 min.\n\nIf you have no tool that reaches them, put it in your answer, on a line that starts with `Escalate:`.\n\n## Your tools\n\nUse only these tools, or this host''s equivalents: `Read`, `Write`.\n\n<!-- /muster:brief -->\n","encoding":"utf-8","hash":"04a319c55728d1590029aae934164312b7b74c7a5140ffdcd7ccb61e410acbae"},{"path":"~/.agents/teams/refund-desk/agents/payer/soul.md","text":"# Payer — Soul\n\n## Personality\n\n## Working Style\n\n## Principles\n","encoding":"utf-8","hash":"95e42466dcad996c498116ca6e6e9b7b778059f6130385a72c599c3eacde3a88"},{"path":"~/.agents/teams/refund-desk/agents/payer/skills.json","text":"{\n  \"version\": 1,\n  \"skills\": {}\n}\n","encoding":"utf-8","hash":"6d57406a7c5268c5c99442d2874449bd59ca8bbdec340ead8d6e7e5605b657d2"}]');
INSERT INTO "GatewayClaim" VALUES ('cmyb2bdjt0001kh7dk3e6rciq', 'refund-desk-manager', '{"designId":"8ba20148-e184-4050-8ca1-435e3f2d37c8","member":"manager","isOurs":true,"makingSince":null,"known":[{"AGENTS.md":"# Front Desk\n\nRoute each request.\n\nRoutes each refund request to the right member.\n\n## Your place in the team\n\nYou are `refund-desk-manager` (Front Desk), in the team “Refund Desk”. You coordinate it: work comes to you first, and you report the result.\n\n## The team''s mission\n\nEvery request is answered within a day.\n\n## Members\n\n- `refund-desk-checker` (Checker): Checks a request against the refund policy.\n- `refund-desk-payer` (Payer): Records the payment of a refund that is due.\n\n## Where the work goes next\n\nTake the first of these that holds. A missing field equals `null`, and any other comparison with it is false.\n\n1. If `refund.due == true`: hand to `refund-desk-payer`.\n2. Otherwise: hand to `refund-desk-checker`.\n\n## Carrying out handoffs\n\nMembers do not call each other, and see only what you send them. Each ends its answer with `Next: <member>`: send that member the work, with the data gathered so far. Where it names you, decide where the work goes. When every branch has ended with `Next: none`, sum up the result. Pass any line that starts with `Escalate:` on to the person at once.\n\n## Your tools\n\nUse only these tools, or this host''s equivalents: `Read`. You may always hand work to the members.\n\n## Calling the members\n\nTo hand work to a member, call `sessions_spawn` with its `agentId` from this list, and a `task` that holds all that it needs to know. If you are not offered that tool, reach it through `tool_call`. Its answer comes later as a message, so end your turn with `sessions_yield` instead of asking for it. A member can use only the tools that you hold, so you have some that are not for your own work.\n\n- Checker (`checker`): `agentId: \"refund-desk-checker\"`\n- Payer (`payer`): `agentId: \"refund-desk-payer\"`\n","SOUL.md":"# Front Desk — Soul\n","IDENTITY.md":"# Identity\n\n- Name: Front Desk\n","name":"Front Desk","identity.name":"Front Desk","description":"Routes each refund request to the right member.","skills":[],"subagents.allowAgents":["refund-desk-checker","refund-desk-payer"],"subagents.requireAgentId":true,"tools.allow":["read","sessions_spawn","sessions_yield","subagents","write"],"tools.alsoAllow":null}],"original":null,"left":{},"agreedTools":{"allow":["read","sessions_spawn","sessions_yield","subagents","write"],"deny":[]}}');
INSERT INTO "GatewayClaim" VALUES ('cmyb2bdjt0001kh7dk3e6rciq', 'refund-desk-checker', '{"designId":"8ba20148-e184-4050-8ca1-435e3f2d37c8","member":"checker","isOurs":true,"makingSince":null,"known":[{"AGENTS.md":"# Checker\n\nCompare the request with the policy.\n\nChecks a request against the refund policy.\n\n## Your place in the team\n\nYou are `refund-desk-checker` (Checker), in the team “Refund Desk”. `refund-desk-manager` coordinates it.\n\n## Where the work goes next\n\nA missing field equals `null`, and any other comparison with it is false.\n\n- If `refund.due == true`: hand to `refund-desk-manager`, with `refund.amount`.\n\nDo not call another member yourself. End your answer with a line `Next: <member>` for each handoff that you take, or `Next: none` if the work ends with you. The coordinator carries it out.\n\n## Your tools\n\nUse only these tools, or this host''s equivalents: `Read`, `Grep`.\n\n## Personality\n\nExact.\n\n## Working Style\n\nReads twice.\n\n## Principles\n\n- Cite the clause\n","SOUL.md":"# Checker — Soul\n\n## Personality\n\nExact.\n\n## Working Style\n\nReads twice.\n\n## Principles\n\n- Cite the clause\n","IDENTITY.md":"# Identity\n\n- Name: Checker\n","name":"Checker","identity.name":"Checker","description":"Checks a request against the refund policy.","skills":[],"tools.allow":["read"],"tools.alsoAllow":null}],"original":null,"left":{},"agreedTools":null}');
INSERT INTO "GatewayClaim" VALUES ('cmyb2bdjt0001kh7dk3e6rciq', 'refund-desk-payer', '{"designId":"8ba20148-e184-4050-8ca1-435e3f2d37c8","member":"payer","isOurs":true,"makingSince":null,"known":[{"AGENTS.md":"# Payer\n\nRecord the payment.\n\nRecords the payment of a refund that is due.\n\n## Your place in the team\n\nYou are `refund-desk-payer` (Payer), in the team “Refund Desk”. `refund-desk-manager` coordinates it.\n\n## Where the work goes next\n\nDo not call another member yourself. End your answer with a line `Next: <member>` for each handoff that you take, or `Next: none` if the work ends with you. The coordinator carries it out.\n\n## When to call in a person\n\n- If `refund.amount > 500`: tell a person by slack, for an answer within 30 min.\n\nIf you have no tool that reaches them, put it in your answer, on a line that starts with `Escalate:`.\n\n## Your tools\n\nUse only these tools, or this host''s equivalents: `Read`, `Write`.\n","SOUL.md":"# Payer — Soul\n","IDENTITY.md":"# Identity\n\n- Name: Payer\n","name":"Payer","identity.name":"Payer","description":"Records the payment of a refund that is due.","skills":[],"tools.allow":["read","write"],"tools.alsoAllow":null}],"original":null,"left":{},"agreedTools":null}');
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
