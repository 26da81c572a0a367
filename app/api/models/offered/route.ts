export { offeredModelsRoute as POST } from "@/components/models/routes";
