"use client";

import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { IfMay } from "../account/me";
import { TextArea } from "../fields/text-field";
import { MethodNote } from "../router/method-note";
import { ModelChoice } from "../router/model-choice";
import { Callout } from "../ui/callout";
import { Panel } from "../ui/panel";
import { promptQuery } from "./queries";
import { Ranking } from "./ranking";
import { RecommendedTeam } from "./recommended-team";
import { useRosterView } from "./use-roster-view";
import { useTyped } from "./use-typed";
import { Waiting } from "./waiting";

/** Longer, and in some scripts its address would be more than a server accepts. */
const LONGEST_PROMPT = 1000;

export function PromptBox(): ReactNode {
  const [view, show] = useRosterView();
  const [text, setText] = useTyped(view.prompt, (prompt) => show({ prompt }, { replace: true }));
  const prompt = view.prompt.trim();
  return (
    <Panel title="Try a prompt">
      <div className="p-3.5">
        <TextArea
          aria-label="Prompt"
          placeholder="Type what someone would ask, to see who gets it and which team Muster recommends"
          maxLength={LONGEST_PROMPT}
          value={text}
          onChange={setText}
        />
      </div>
      {prompt && <Answer prompt={prompt} />}
    </Panel>
  );
}

function Answer({ prompt }: { prompt: string }): ReactNode {
  const { data, error, isPlaceholderData } = useQuery(promptQuery(prompt));
  if (error) {
    return (
      <div className="px-3.5 pb-3.5">
        <Callout tone="bad">{error.message}</Callout>
      </div>
    );
  }
  if (!data) return <Waiting>Routing…</Waiting>;
  return (
    <div aria-busy={isPlaceholderData} className={clsx(isPlaceholderData && "opacity-60")}>
      <div className="grid border-t *:min-w-0 *:p-3.5 max-md:divide-y md:grid-cols-2 md:divide-x">
        <Ranking {...data.routing} />
        <RecommendedTeam task={data.prompt} {...data.recommendation} />
      </div>
      <div className="border-t px-3.5 py-2">
        <MethodNote method={data.routing.method} decider={data.routing.decider} />
      </div>
      {data.routing.decider && (
        <IfMay to="edit">
          <ModelChoice key={prompt} prompt={prompt} model={data.routing.decider} />
        </IfMay>
      )}
    </div>
  );
}
