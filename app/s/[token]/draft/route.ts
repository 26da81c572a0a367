export { getDraftRoute as GET, saveDraftRoute as PUT } from "@/components/live/routes";
