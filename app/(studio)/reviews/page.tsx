import type { Metadata } from "next";

export { ReviewsPage as default } from "@/components/review/reviews-page";

export const metadata: Metadata = { title: "Reviews" };
