import { GitPullRequest, GitPullRequestArrow, ShieldCheck } from "lucide-react";
import { useRouter } from "next/navigation";
import { POLICY_PATH, reviewPath } from "@/lib/review/review-path";
import { useMe } from "../account/me";
import type { Step } from "../design/step-buttons";
import { useOpenDesign } from "../editor/draft-provider";
import { useSavedAction } from "../editor/use-saved-action";
import { updateReviewAction } from "./actions";

type Name = "request-review" | "open-review" | "update-review" | "policy";

/** What a design's header offers about reviews. A step that makes no sense now is false. */
export function useReviewSteps(onRequest: () => void): {
  steps: Record<Name, Step | false>;
  isPending: boolean;
} {
  const router = useRouter();
  const { isTeam } = useMe();
  const { stage, latest, approval } = useOpenDesign().design;
  const review = approval?.review ?? false;
  const update = useSavedAction(updateReviewAction, {
    onDone: (updated) => router.push(reviewPath(updated.review)),
  });
  const hasNews = stage !== "published";
  return {
    isPending: update.isPending,
    steps: {
      "request-review": isTeam &&
        hasNews &&
        !review && {
          label: "Request review",
          icon: GitPullRequest,
          needs: "edit",
          run: onRequest,
        },
      "open-review": review && {
        label: "Open the review",
        icon: GitPullRequest,
        run: () => router.push(reviewPath(review.id)),
      },
      "update-review": hasNews &&
        review &&
        (stage === "draft" || review.version !== latest) && {
          label: "Put the draft up for review",
          icon: GitPullRequestArrow,
          needs: "edit",
          run: () => update.mutate({ review: review.id }),
        },
      policy: {
        label: "Change the policy",
        icon: ShieldCheck,
        needs: "administer",
        run: () => router.push(POLICY_PATH),
      },
    },
  };
}
