-- DropIndex
DROP INDEX "Evaluation_versionId_idx";

-- CreateIndex
CREATE INDEX "Evaluation_versionId_id_verdict_idx" ON "Evaluation"("versionId", "id", "verdict");
