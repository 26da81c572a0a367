-- AlterTable
ALTER TABLE "Version" ADD COLUMN "basedOnId" TEXT;
