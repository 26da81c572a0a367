import type { z } from "zod";
import { fail, type Result } from "@/lib/result";
import { type Actor, may, type Permission } from "./actor/actor";
import { storageFailure } from "./database/storage-failure";

export type UseCase<Input, Output> = (actor: Actor, input: Input) => Promise<Result<Output>>;

/** Every door calls use cases, so each one authorises and validates for itself. */
export function defineUseCase<Schema extends z.ZodType, Output>(definition: {
  permission: Permission;
  input: Schema;
  run: (actor: Actor, input: z.output<Schema>) => Promise<Result<Output>>;
}): UseCase<z.input<Schema>, Output> {
  return async (actor, input) => {
    if (!may(actor, definition.permission)) return forbidden(actor, definition.permission);
    const parsed = definition.input.safeParse(input);
    if (!parsed.success) {
      const problems = parsed.error.issues.map(({ path, message, code }) =>
        code === "custom" || path.length === 0 ? message : `${path.join(".")}: ${message}.`,
      );
      return fail("invalid", problems.join(" "), "Correct it and try again.");
    }
    return definition.run(actor, parsed.data).catch(storageFailure);
  };
}

export function forbidden(actor: Actor, permission: Permission): Result<never> {
  return fail(
    "forbidden",
    `The role "${actor.role}" may not ${permission} here.`,
    "Ask an owner to do it, or for a role that may.",
  );
}
