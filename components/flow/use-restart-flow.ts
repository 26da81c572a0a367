import { useRouter } from "next/navigation";
import type { Agent } from "@/lib/agent/agent";
import { blankAnswers } from "@/lib/agent/answers";
import { parseDescription } from "@/lib/routing/description";
import { useKeptState } from "../ui/use-kept-state";
import { EMPTY_FLOW, FLOW_KEY, flowSchema } from "./flow-state";

/** Opens the guided flow on an agent's job. Its draft is replaced only if the person then confirms. */
export function useRestartFlow(): (agent: Agent, slug: string) => void {
  const router = useRouter();
  const [, setFlow] = useKeptState(FLOW_KEY, flowSchema);
  return ({ answers, description }, slug) => {
    const job = parseDescription(description).claims;
    setFlow(
      answers
        ? { ...EMPTY_FLOW, answers, proposedFrom: answers.job, overwrite: slug }
        : { ...EMPTY_FLOW, answers: { ...blankAnswers(), job } },
    );
    router.push("/agents/new");
  };
}
