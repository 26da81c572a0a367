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
CREATE UNIQUE INDEX "ModelEndpoint_isDefault_key" ON "ModelEndpoint"("isDefault");
