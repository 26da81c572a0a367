export { moveReaderRoute as POST, streamRoute as GET } from "@/components/live/routes";
