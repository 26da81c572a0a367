"use client";

import { useMutation } from "@tanstack/react-query";
import { dequal } from "dequal";
import dynamic from "next/dynamic";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useRef } from "react";
import type { Language } from "@/lib/agent/vocabulary";
import { designPath } from "@/lib/design/design-kind";
import type { RuleSettings } from "@/lib/rules/settings";
import type { Team } from "@/lib/team/team";
import type { TemplateCard, TemplateId } from "@/lib/team/templates/templates";
import { toast } from "../../ui/toast";
import { useKeptState } from "../../ui/use-kept-state";
import { useUrlChoice } from "../../ui/use-url-choice";
import { unwrap, useAction } from "../../use-action";
import { createTeamAction, proposeTeamAction, templateAction } from "../actions";
import { Part } from "../form/part";
import { DiscoverStep } from "./discover-step";
import { EMPTY_FLOW, STEP_TITLES, STEPS, type TeamFlow, teamFlowSchema } from "./flow-state";
import type { Redesign } from "./shape-step";
import { TemplateGallery } from "./template-gallery";

const ProposalSteps = dynamic(() => import("./proposal-steps").then((m) => m.ProposalSteps));

interface Props {
  cards: Record<Language, TemplateCard[]>;
  settings: RuleSettings;
}

/** From the seven answers or a template to a stored team. */
export function GuidedTeamFlow({ cards, settings }: Props): ReactNode {
  const router = useRouter();
  const [kept, setFlow] = useKeptState("muster:team-flow", teamFlowSchema);
  const flow = kept ?? EMPTY_FLOW;
  const { discovery, proposal } = flow;
  const [step, goTo] = useUrlChoice("step", STEPS);
  // A change may arrive from a toast or a request long after the render that set it off.
  const latest = useRef(flow);
  latest.current = flow;
  const update = (change: (flow: TeamFlow) => TeamFlow) => {
    latest.current = change(latest.current);
    setFlow(latest.current);
  };

  function replaceFlow(next: TeamFlow | null, notice = "What you had was replaced."): void {
    if (proposal || (!dequal(discovery, next?.discovery ?? EMPTY_FLOW.discovery) && kept)) {
      const action = { label: "Undo", onClick: () => setFlow(flow) };
      toast(next ? notice : "Your answers were cleared.", { action });
    }
    setFlow(next);
    if (next) goTo("shape");
  }

  const onError = (error: Error) => toast.error(error.message);
  const propose = useMutation({
    mutationFn: (options: Redesign) => unwrap(proposeTeamAction({ discovery, ...options })),
    onError,
    onSuccess: (proposed, { template = null }) =>
      replaceFlow(
        { discovery, proposal: { ...proposed, template, from: discovery } },
        "The team was designed afresh from your answers, without any changes that you made to it.",
      ),
  });
  const fromTemplate = useMutation({
    mutationFn: (choice: { id: TemplateId; language: Language }) => unwrap(templateAction(choice)),
    onError,
    onSuccess(team, { id }) {
      const from = team.discovery ?? discovery;
      replaceFlow({
        discovery: from,
        proposal: { team, reasons: [], advice: [], nearest: id, template: id, from },
      });
    },
  });
  const stored = useRef(false);
  const create = useAction(createTeamAction, {
    onDone({ slug }) {
      stored.current = true;
      router.push(designPath({ kind: "team", slug }));
    },
  });
  // Forgotten only on leaving, so that the empty first step never flashes up in between.
  useEffect(() => () => void (stored.current && setFlow(null)), [setFlow]);

  const title = (
    <h1 className="sr-only">Design a team: {STEP_TITLES[proposal ? step : "discover"]}</h1>
  );
  if (!proposal || step === "discover") {
    // Changed steps describe another team, while any other answer only shapes the template.
    const template = dequal(proposal?.from.steps, discovery.steps) ? proposal?.template : null;
    return (
      <>
        {title}
        <DiscoverStep
          discovery={
            new Part(discovery, (change) =>
              update((now) => ({ ...now, discovery: change(now.discovery) })),
            )
          }
          standing={proposal ? (dequal(proposal.from, discovery) ? "current" : "stale") : "none"}
          busy={propose.isPending || fromTemplate.isPending}
          gallery={<TemplateGallery cards={cards} onPick={fromTemplate.mutate} />}
          onGo={goTo}
          onPropose={() => propose.mutate({ template: template ?? undefined })}
          onStartOver={() => replaceFlow(null)}
        />
      </>
    );
  }

  const changeTeam = (change: (team: Team) => Team) =>
    update((now) => ({
      ...now,
      proposal: now.proposal && { ...now.proposal, team: change(now.proposal.team) },
    }));
  return (
    <>
      {title}
      <ProposalSteps
        step={step}
        team={new Part(proposal.team, changeTeam)}
        proposal={proposal}
        settings={settings}
        busy={create.isPending || create.isSuccess}
        onGo={goTo}
        onRedesign={propose.mutate}
        onStore={create.mutate}
      />
    </>
  );
}
