export { CommentsPage as default } from "@/components/threads/comments-page";
