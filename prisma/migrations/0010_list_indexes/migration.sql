-- CreateIndex
CREATE INDEX "Design_archivedAt_kind_sample_idx" ON "Design"("archivedAt", "kind", "sample");

-- CreateIndex
CREATE INDEX "Design_listed" ON "Design"("id", "kind", "archivedAt", "liveVersionId", "slug");

-- CreateIndex
CREATE INDEX "Draft_isStale_idx" ON "Draft"("isStale");

-- CreateIndex
CREATE INDEX "Version_live" ON "Version"("id", "hash", "number");

-- CreateIndex
CREATE INDEX "Version_latest" ON "Version"("designId", "number", "hash", "id");
