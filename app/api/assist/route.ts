export { assistRoute as POST } from "@/components/assist/routes";
