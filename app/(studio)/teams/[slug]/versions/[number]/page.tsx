export { VersionPage as default } from "@/components/versions/version-page";
