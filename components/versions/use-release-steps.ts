import { useRouter } from "next/navigation";
import { toast } from "sonner";
import { useAction } from "../use-action";
import { evaluateAction, publishAction } from "./actions";

export function useEvaluate() {
  const router = useRouter();
  return useAction(evaluateAction, {
    onDone({ slug, version, verdict }) {
      if (verdict === "pass") toast.success(`Version ${version} passed.`);
      else router.push(`/agents/${slug}/versions/${version}`);
    },
  });
}

export function usePublish() {
  return useAction(publishAction, {
    onDone: ({ slug, version }) => toast.success(`Published version ${version} of ${slug}.`),
  });
}
