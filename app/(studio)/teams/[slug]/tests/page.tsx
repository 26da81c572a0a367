export { TestsPage as default } from "@/components/tests/tests-page";
