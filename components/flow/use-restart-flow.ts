import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { Agent } from "@/lib/agent/agent";
import { parseDescription } from "@/lib/routing/description";
import { toast } from "../ui/toast";
import { useKeptState } from "../ui/use-kept-state";
import { unwrap } from "../use-action";
import { proposeAction } from "./actions";
import { EMPTY_FLOW, FLOW_KEY, type Flow, flowFrom, flowSchema, LONGEST_JOB } from "./flow-state";
import { restartedFor } from "./restart";

/** Opens the guided flow on an agent's job. Its draft is replaced only if the person then confirms. */
export function useRestartFlow(): (agent: Agent, slug: string) => void {
  const router = useRouter();
  const [, setFlow] = useKeptState(FLOW_KEY, flowSchema);
  const { mutate } = useMutation({
    mutationFn: async ({ agent, slug }: { agent: Agent; slug: string }) =>
      restartedFor(agent, slug, await interviewOf(agent)),
    onError: (error) => toast.error(error.message),
    onSuccess(flow) {
      setFlow(flow);
      router.push("/agents/new");
    },
  });
  return (agent, slug) => mutate({ agent, slug });
}

/** An imported agent has no answers, so they are proposed from what it claims. */
async function interviewOf({ answers, description, name }: Agent): Promise<Flow> {
  if (answers) return { ...EMPTY_FLOW, answers, proposedFrom: answers.job };
  const sentence = (parseDescription(description).claims.trim() || name).slice(0, LONGEST_JOB);
  return flowFrom(await unwrap(proposeAction({ sentence })));
}
