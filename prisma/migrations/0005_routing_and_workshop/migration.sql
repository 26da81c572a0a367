-- AlterTable
ALTER TABLE "Design" ADD COLUMN "extraction" TEXT;

-- AlterTable
ALTER TABLE "Evaluation" ADD COLUMN "routing" TEXT;

-- AlterTable
ALTER TABLE "Version" ADD COLUMN "basedOnId" TEXT;
ALTER TABLE "Version" ADD COLUMN "source" TEXT;

-- CreateTable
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

-- CreateTable
CREATE TABLE "TestResult" (
    "runId" INTEGER NOT NULL,
    "caseId" TEXT NOT NULL,
    "record" TEXT NOT NULL,
    "transcript" TEXT,

    PRIMARY KEY ("runId", "caseId"),
    CONSTRAINT "TestResult_runId_fkey" FOREIGN KEY ("runId") REFERENCES "TestRun" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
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

-- CreateTable
CREATE TABLE "PromptTemplate" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "revision" INTEGER NOT NULL,
    "definition" TEXT NOT NULL,
    "updatedAt" DATETIME NOT NULL,
    "archivedAt" DATETIME
);

-- CreateTable
CREATE TABLE "CatalogEntry" (
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "content" TEXT NOT NULL,
    "archivedAt" DATETIME,

    PRIMARY KEY ("kind", "name")
);

-- CreateTable
CREATE TABLE "ModelEndpoint" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "provider" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "modelId" TEXT NOT NULL,
    "key" TEXT,
    "timeoutSeconds" INTEGER NOT NULL,
    "isDefault" BOOLEAN
);

-- CreateIndex
CREATE UNIQUE INDEX "TestRun_jobId_key" ON "TestRun"("jobId");

-- CreateIndex
CREATE INDEX "TestRun_versionId_idx" ON "TestRun"("versionId");

-- CreateIndex
CREATE UNIQUE INDEX "HistoryEntry_hash_key" ON "HistoryEntry"("hash");

-- CreateIndex
CREATE UNIQUE INDEX "ModelEndpoint_isDefault_key" ON "ModelEndpoint"("isDefault");
