export { ComparePage as default } from "@/components/versions/compare-page";
