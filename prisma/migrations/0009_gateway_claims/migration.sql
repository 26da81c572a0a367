-- CreateTable
CREATE TABLE "GatewayClaim" (
    "targetId" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "claim" TEXT NOT NULL,

    PRIMARY KEY ("targetId", "agentId"),
    CONSTRAINT "GatewayClaim_targetId_fkey" FOREIGN KEY ("targetId") REFERENCES "Target" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
