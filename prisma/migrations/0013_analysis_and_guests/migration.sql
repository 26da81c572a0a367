-- AlterTable
ALTER TABLE "Guest" ADD COLUMN "memberId" TEXT;

-- CreateTable
CREATE TABLE "HistoryAnalysis" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "findings" TEXT NOT NULL
);
