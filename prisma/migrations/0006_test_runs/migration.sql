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

-- CreateIndex
CREATE UNIQUE INDEX "TestRun_jobId_key" ON "TestRun"("jobId");

-- CreateIndex
CREATE INDEX "TestRun_versionId_idx" ON "TestRun"("versionId");
