-- AlterTable
ALTER TABLE "Target" ADD COLUMN "originals" TEXT;
