-- AlterTable
ALTER TABLE "Design" ADD COLUMN "extraction" TEXT;

-- AlterTable
ALTER TABLE "Evaluation" ADD COLUMN "routing" TEXT;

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

-- CreateIndex
CREATE UNIQUE INDEX "HistoryEntry_hash_key" ON "HistoryEntry"("hash");
