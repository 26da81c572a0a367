import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { plural } from "@/lib/text/plural";
import type { OutputOf } from "../door";
import { Callout } from "../ui/callout";
import { Sentence } from "../ui/sentence";
import { unwrap } from "../use-action";
import { checkGatewayAction } from "./actions";

type Check = UseMutationResult<OutputOf<typeof checkGatewayAction>, Error, string>;

export function useGatewayCheck(): Check {
  return useMutation({ mutationFn: (target) => unwrap(checkGatewayAction({ target })) });
}

export function GatewayCheck({ check: { data, error } }: { check: Check }): ReactNode {
  if (error) {
    return (
      <Callout tone="bad">
        <Sentence text={error.message} />
      </Callout>
    );
  }
  return (
    data && (
      <Callout tone="good">
        <p role="status">
          Connected to OpenClaw {data.version}, which has {plural(data.agents, "agent")}.
        </p>
      </Callout>
    )
  );
}
