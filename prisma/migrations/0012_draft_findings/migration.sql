-- AlterTable
ALTER TABLE "Draft" ADD COLUMN "findings" TEXT;
