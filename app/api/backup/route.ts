export { downloadBackupRoute as POST } from "@/components/backup/download-route";
