import { useRouter } from "next/navigation";
import { toast } from "sonner";
import { designPath } from "@/lib/design/design-kind";
import { useAction } from "../use-action";
import { evaluateAction, publishAction } from "./actions";

export function useEvaluate() {
  const router = useRouter();
  return useAction(evaluateAction, {
    onDone(begun) {
      const { kind, slug, version, run } = begun;
      if (begun.jobId !== null) router.push(designPath({ kind, slug }, `/tests?run=${run}`));
      else if (begun.evaluation.verdict === "pass") toast.success(`Version ${version} passed.`);
      else router.push(designPath({ kind, slug }, `/versions/${version}`));
    },
  });
}

export function usePublish() {
  return useAction(publishAction, {
    onDone: ({ slug, version }) => toast.success(`Published version ${version} of ${slug}.`),
  });
}
