export { testModelRoute as POST } from "@/components/models/routes";
