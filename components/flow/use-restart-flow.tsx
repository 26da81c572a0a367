import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import type { Agent } from "@/lib/agent/agent";
import { parseDescription } from "@/lib/routing/description";
import { Button, ButtonLink } from "../ui/button";
import { Dialog, DialogButtons } from "../ui/dialog";
import { toast } from "../ui/toast";
import { useKeptState } from "../ui/use-kept-state";
import { unwrap } from "../use-action";
import { proposeAction } from "./actions";
import { EMPTY_FLOW, FLOW_KEY, type Flow, flowFrom, flowSchema, LONGEST_JOB } from "./flow-state";
import { restartedFor } from "./restart";

interface Restart {
  restart(agent: Agent, slug: string): void;
  /** Asks first, where the browser holds answers that were never stored. */
  question: ReactNode;
}

/** Opens the guided flow on an agent's job. Its draft is replaced only if the person then confirms. */
export function useRestartFlow(): Restart {
  const router = useRouter();
  const [kept, setFlow] = useKeptState(FLOW_KEY, flowSchema);
  const [asked, setAsked] = useState<{ agent: Agent; slug: string } | null>(null);
  const { mutate, isPending } = useMutation({
    mutationFn: async ({ agent, slug }: { agent: Agent; slug: string }) =>
      restartedFor(agent, slug, await interviewOf(agent)),
    onError: (error) => toast.error(error.message),
    onSuccess(flow) {
      setFlow(flow);
      router.push("/agents/new");
    },
  });
  const unfinished = kept?.answers.name.trim() || kept?.answers.job.trim();
  return {
    restart: (agent, slug) => (unfinished ? setAsked : mutate)({ agent, slug }),
    question: asked && (
      <Dialog
        title="Replace your unfinished interview?"
        description={`Your answers for “${unfinished ?? asked.slug}” are only in this browser, and starting over would replace them.`}
        onClose={() => setAsked(null)}
      >
        <DialogButtons>
          <ButtonLink href="/agents/new">Open that one</ButtonLink>
          <Button tone="primary" busy={isPending} onClick={() => mutate(asked)}>
            Replace it
          </Button>
        </DialogButtons>
      </Dialog>
    ),
  };
}

/** An imported agent has no answers, so they are proposed from what it claims. */
async function interviewOf({ answers, description, name }: Agent): Promise<Flow> {
  if (answers) return { ...EMPTY_FLOW, answers, proposedFrom: answers.job };
  const sentence = (parseDescription(description).claims.trim() || name).slice(0, LONGEST_JOB);
  return flowFrom(await unwrap(proposeAction({ sentence })));
}
