export { VersionsPage as default } from "@/components/versions/versions-page";
