import { useRouter } from "next/navigation";
import { designPath } from "@/lib/design/design-kind";
import { toast } from "../ui/toast";
import { useAction } from "../use-action";
import { evaluateAction, publishAction } from "./actions";

export function useEvaluate() {
  const router = useRouter();
  return useAction(evaluateAction, {
    onDone(begun) {
      const { kind, slug, version, run } = begun;
      if (begun.jobId !== null) router.push(designPath({ kind, slug }, `/tests?run=${run}`));
      else if (begun.evaluation.verdict === "pass") toast.success(`Version ${version} passed.`);
      else {
        const failed = begun.evaluation.gates.filter(({ status }) => status === "fail");
        const isRouting = failed.length > 0 && failed.every(({ link }) => link?.href === "routing");
        router.push(designPath({ kind, slug }, isRouting ? "/routing" : `/versions/${version}`));
      }
    },
  });
}

export function usePublish() {
  return useAction(publishAction, {
    onDone({ slug, version, neighbours }) {
      const others = neighbours.map((other) => `, with version ${other.version} of ${other.name}`);
      toast.success(`Published version ${version} of ${slug}${others.join("")}.`);
    },
  });
}
