-- AlterTable
ALTER TABLE "Comment" ADD COLUMN "editedAt" DATETIME;
