import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { after } from "next/server";
import { cache } from "react";
import { signInPath } from "@/lib/people/return-path";
import type { Result } from "@/lib/result";
import { identify } from "@/lib/server/actor/identify";
import { PAGE_HEADER } from "@/lib/server/actor/own-headers";
import { runJob } from "@/lib/server/job/run-job";
import type { UseCase } from "@/lib/server/use-case";
import { shownError } from "./shell/shown-error";

export type Action<Input, Output> = (input: Input) => Promise<Result<Output>>;

/** What an action or a use case gives when it succeeds. */
export type OutputOf<Call> = Call extends (...input: never[]) => Promise<Result<infer Output>>
  ? Output
  : never;

/** Asked once for a page, however many parts of it load. */
const whoAsks = cache(async () => identify(await headers()));

/** The browser's door to a use case: it adds who is asking, and nothing else. */
export function asAction<Input, Output>(perform: UseCase<Input, Output>): Action<Input, Output> {
  return async (input) => {
    const actor = await whoAsks();
    return actor.ok ? perform(actor.value, input) : actor;
  };
}

/** For a use case that may queue a job, which then runs on whether or not the tab stays open. */
export function asJobAction<Input, Output extends { jobId: string | null }>(
  perform: UseCase<Input, Output>,
): Action<Input, Output> {
  return async (input) => {
    const result = await asAction(perform)(input);
    const jobId = result.ok ? result.value.jobId : null;
    if (jobId !== null) after(() => runJob(jobId));
    return result;
  };
}

/** For pages, where a failure is the sign-in page, the not-found page or the error page. */
export async function load<Input, Output>(
  perform: UseCase<Input, Output>,
  input: Input,
): Promise<Output> {
  const result = await asAction(perform)(input);
  if (result.ok) return result.value;
  if (result.error.code === "signed_out") redirect(signInPath((await headers()).get(PAGE_HEADER)));
  if (result.error.code === "not_found") notFound();
  throw shownError(result.error);
}
