export { askModelRoute as POST } from "@/components/router/routes";
