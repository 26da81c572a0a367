export { DesignTemplatesPage as default } from "@/components/templates/design-templates-page";
