-- CreateTable
CREATE TABLE "CatalogEntry" (
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "content" TEXT NOT NULL,
    "archivedAt" DATETIME,

    PRIMARY KEY ("kind", "name")
);
