import type { z } from "zod";
import { isTooDeep } from "@/lib/formats/nesting";
import { LIMITS } from "@/lib/limits";
import { fail, type Result } from "@/lib/result";
import { routerFailure } from "@/lib/routing/router-error";
import { type Actor, type LinkScope, may, type Permission } from "./actor/actor";
import { SIGNED_OUT } from "./actor/signed-out";
import { db } from "./database/client";
import { storageFailure } from "./database/storage-failure";
import { findUnarchived } from "./design/find-design";
import { forbiddenToken } from "./token/forbidden-token";

/** An input may hold a design that is itself at the limit, under a few levels of its own. */
const DEEPEST_INPUT = LIMITS.nesting + 8;
const TOO_DEEP = fail(
  "limit",
  `The request is nested deeper than the limit of ${LIMITS.nesting} levels.`,
  "Flatten it.",
);

export type UseCase<Input, Output> = (actor: Actor, input: Input) => Promise<Result<Output>>;

interface Definition<Schema extends z.ZodType, Output> {
  permission: Permission;
  input: Schema;
  /**
   * Left out, no guest may call it. Otherwise it says which design the input names, and which
   * version or the draft, and a guest may call it for what their link opens.
   */
  shared?: (input: z.output<Schema>) => { slug: string; edition: number | "draft" | "any" };
  run: (actor: Actor, input: z.output<Schema>) => Promise<Result<Output>>;
}

/** Every door calls use cases, so each one authorises and validates for itself. */
export function defineUseCase<Schema extends z.ZodType, Output>({
  permission,
  input: schema,
  shared,
  run,
}: Definition<Schema, Output>): UseCase<z.input<Schema>, Output> {
  async function perform(actor: Actor, input: z.input<Schema>): Promise<Result<Output>> {
    const isGuest = actor.kind === "guest" && permission !== "enter";
    if (!may(actor, permission) || (isGuest && !shared)) return forbidden(actor, permission);
    // A schema that refers to itself would run out of stack first.
    if (isTooDeep(input, DEEPEST_INPUT)) return TOO_DEEP;
    const parsed = schema.safeParse(input);
    if (!parsed.success) {
      const problems = parsed.error.issues.map(({ path, message, code }) =>
        code === "custom" || path.length === 0 ? message : `${path.join(".")}: ${message}.`,
      );
      return fail("invalid", problems.join(" "), "Correct it and try again.");
    }
    if (isGuest && !(actor.link && shared && (await opens(actor.link, shared(parsed.data))))) {
      return forbidden(actor, permission);
    }
    return run(actor, parsed.data);
  }
  return (actor, input) => perform(actor, input).catch(routerFailure).catch(storageFailure);
}

/** A design that does not exist is refused like any other, so that a guest learns no names. */
async function opens(
  link: LinkScope,
  { slug, edition }: { slug: string; edition: number | "draft" | "any" },
): Promise<boolean> {
  if (edition !== "any" && edition !== (link.version ?? "draft")) return false;
  const design = await findUnarchived(db(), slug);
  return design.ok && design.value.id === link.designId;
}

export function forbidden(actor: Actor, permission: Permission): Result<never> {
  if (actor.kind === "token") return forbiddenToken(actor, permission);
  if (actor.kind !== "guest") {
    const message = `The role "${actor.role}" may not ${permission} here.`;
    return fail("forbidden", message, "Ask an owner to do it, or for a role that may.");
  }
  return actor.link
    ? fail("forbidden", "This link does not allow that.", "Ask whoever shared it.")
    : SIGNED_OUT;
}
