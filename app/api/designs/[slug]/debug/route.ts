export { debugRoute as POST } from "@/components/tests/routes";
