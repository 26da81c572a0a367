import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Answers } from "@/lib/agent/answers";
import { recommendPath } from "@/lib/agent/propose/recommend-path";
import { MethodNote } from "../router/method-note";
import { Button, ButtonLink } from "../ui/button";
import { Callout } from "../ui/callout";
import { Panel } from "../ui/panel";
import { Sentence } from "../ui/sentence";
import type { Existing } from "./use-existing";
import { WhatExists } from "./what-exists";

interface Props {
  query: UseQueryResult<Existing>;
  answers: Answers;
  onBlueprint: (id: string) => void;
  onBuild: () => void;
}

/** Reuse or build: what exists, and the path that follows from it. */
export function LookFirst({ query, answers, onBlueprint, onBuild }: Props): ReactNode {
  const { data: existing, error } = query;
  if (error) return <Callout tone="bad">{error.message}</Callout>;
  if (!existing) return <p className="text-muted">Looking at what exists…</p>;
  const { title, reason, action } = recommendPath(existing, answers);
  return (
    <>
      <div className="flex flex-col gap-1.5">
        <WhatExists existing={existing} started={answers.blueprint} onBlueprint={onBlueprint} />
        <MethodNote method={existing.method} />
      </div>
      <Panel title="Recommended path">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-2 px-3.5 py-2.5">
          <p className="wrap-anywhere min-w-0 flex-1 basis-56">
            <span className="block font-medium">{title}</span>
            <span className="text-muted text-xs">
              <Sentence text={reason} />
            </span>
          </p>
          {action ? (
            <ButtonLink size="small" className="max-w-full" href={action.href}>
              <span className="truncate">{action.label}</span>
            </ButtonLink>
          ) : (
            <Button size="small" onClick={onBuild}>
              Build it
            </Button>
          )}
        </div>
      </Panel>
    </>
  );
}
