-- DropIndex
DROP INDEX "Evaluation_versionId_idx";

-- AlterTable
ALTER TABLE "Comment" ADD COLUMN "editedAt" DATETIME;

-- AlterTable
ALTER TABLE "Draft" ADD COLUMN "findings" TEXT;

-- AlterTable
ALTER TABLE "Guest" ADD COLUMN "memberId" TEXT;

-- CreateTable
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

-- CreateTable
CREATE TABLE "HistoryAnalysis" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "findings" TEXT NOT NULL
);

-- CreateTable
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

-- CreateTable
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

-- CreateTable
CREATE TABLE "GatewayClaim" (
    "targetId" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "claim" TEXT NOT NULL,

    PRIMARY KEY ("targetId", "agentId"),
    CONSTRAINT "GatewayClaim_targetId_fkey" FOREIGN KEY ("targetId") REFERENCES "Target" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "ApiToken_secretHash_key" ON "ApiToken"("secretHash");

-- CreateIndex
CREATE UNIQUE INDEX "Target_name_key" ON "Target"("name");

-- CreateIndex
CREATE INDEX "Installation_designId_idx" ON "Installation"("designId");

-- CreateIndex
CREATE UNIQUE INDEX "Installation_targetId_designId_format_isCurrent_key" ON "Installation"("targetId", "designId", "format", "isCurrent");

-- CreateIndex
CREATE INDEX "Design_archivedAt_kind_sample_idx" ON "Design"("archivedAt", "kind", "sample");

-- CreateIndex
CREATE INDEX "Design_listed" ON "Design"("id", "kind", "archivedAt", "liveVersionId", "slug");

-- CreateIndex
CREATE INDEX "Draft_isStale_idx" ON "Draft"("isStale");

-- CreateIndex
CREATE INDEX "Evaluation_versionId_id_verdict_idx" ON "Evaluation"("versionId", "id", "verdict");

-- CreateIndex
CREATE INDEX "Version_live" ON "Version"("id", "hash", "number");

-- CreateIndex
CREATE INDEX "Version_latest" ON "Version"("designId", "number", "hash", "id");
