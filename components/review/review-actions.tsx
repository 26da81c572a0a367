import {
  FlaskConical,
  GitPullRequestArrow,
  GitPullRequestClosed,
  History,
  MessageSquareCheck,
  Pencil,
  Radio,
} from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { designPath } from "@/lib/design/design-kind";
import { reviewStanding } from "@/lib/review/review-state";
import { useMe } from "../account/me";
import { type Step, StepButtons } from "../design/step-buttons";
import { toast } from "../ui/toast";
import { useAction } from "../use-action";
import { evaluateAction } from "../versions/actions";
import { usePublish } from "../versions/use-release-steps";
import { updateReviewAction, withdrawAction } from "./actions";
import { focusDecision } from "./decision-form";
import { isActive, type ShownReview } from "./shown-review";

/** The primary button is the first step that is due and that the viewer may take. */
export function ReviewActions({
  review,
  hasMoved,
}: {
  review: ShownReview;
  hasMoved: boolean;
}): ReactNode {
  const router = useRouter();
  const me = useMe();
  const { id, design, version } = review;
  const target = { slug: design.slug, version };
  const publish = usePublish();
  const evaluate = useAction(evaluateAction, {
    onDone({ kind, slug, run }) {
      if (run !== null) router.push(designPath({ kind, slug }, `/tests?run=${run}`));
    },
  });
  const withdraw = useAction(withdrawAction);
  const update = useAction(updateReviewAction, {
    onDone: (now) => toast.success(`Version ${now.version} is up for review.`),
  });

  const { state, isPublishable } = reviewStanding(review);
  const isAuthor = review.authors.some((author) => author.id === me.id);
  const isOwed =
    !isAuthor &&
    review.reviewers.some((asked) => asked.id === me.id && asked.decision?.version !== version);
  const steps = {
    decide: {
      label: "Give your decision",
      icon: MessageSquareCheck,
      needs: "review",
      run: focusDecision,
    },
    update: {
      label: "Put the draft up for review",
      icon: GitPullRequestArrow,
      needs: "edit",
      run: () => update.mutate({ review: id }),
    },
    publish: {
      label: `Publish version ${version}`,
      icon: Radio,
      needs: "publish",
      run: () => publish.mutate(target),
    },
    evaluate: {
      label: `Evaluate version ${version}`,
      icon: FlaskConical,
      needs: "edit",
      run: () => evaluate.mutate(target),
    },
    edit: {
      label: "Edit the draft",
      icon: Pencil,
      needs: "edit",
      run: () => router.push(designPath(design)),
    },
    inspect: {
      label: `Open version ${version}`,
      icon: History,
      run: () => router.push(designPath(design, `/versions/${version}`)),
    },
    withdraw: {
      label: "Withdraw the review",
      icon: GitPullRequestClosed,
      needs: "edit",
      run: () => withdraw.mutate({ review: id }),
    },
  } satisfies Record<string, Step>;
  if (!isActive(review)) return <StepButtons due={[]} others={[steps.inspect]} />;

  return (
    <StepButtons
      busy={[publish, evaluate, update, withdraw].some(({ isPending }) => isPending)}
      due={[
        isOwed && steps.decide,
        hasMoved && steps.update,
        state === "approved" && steps.publish,
        review.verdict === null && steps.evaluate,
        isAuthor && (state === "changes" || state === "failed") && steps.edit,
      ]}
      others={[
        hasMoved && steps.update,
        isPublishable && steps.publish,
        steps.evaluate,
        steps.edit,
        steps.inspect,
        steps.withdraw,
      ]}
    />
  );
}
