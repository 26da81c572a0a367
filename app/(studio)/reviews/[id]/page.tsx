export {
  ReviewPage as default,
  reviewMetadata as generateMetadata,
} from "@/components/review/review-page";
