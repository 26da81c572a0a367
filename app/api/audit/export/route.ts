export { exportAuditRoute as GET } from "@/components/audit/export-route";
