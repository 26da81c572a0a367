import type { z } from "zod";
import type { ApiResult } from "@/lib/api/errors";
import type { Operation } from "@/lib/api/operation";
import { ok } from "@/lib/result";
import type { Actor } from "../actor/actor";
import { parseInput } from "./parse-input";
import { jsonBytes, type Reply } from "./respond";

/** Runs work once the answer has been sent. */
export type Later = (work: () => Promise<unknown>) => void;

export interface Visit {
  actor: Actor;
  request: Request;
  later: Later;
}

type Values<Shape> = { [Name in keyof Shape]: z.output<Shape[Name]> };

export interface Call<Row extends Operation> extends Visit {
  params: Values<Row["params"]>;
  query: Values<Row["query"]>;
  body: z.output<Row["body"]>;
}

type BodyOf<Row extends Operation> = Row["reply"] extends z.ZodType
  ? z.input<Row["reply"]>
  : Uint8Array;

export interface Handler {
  operation: Operation;
  handle(visit: Visit, path: Record<string, string>): Promise<ApiResult<Reply>>;
}

/** Binds a row of the table to its work. The row's schemas hold for what goes in and what comes out. */
export function defineHandler<Row extends Operation>(
  operation: Row,
  run: (call: Call<Row>) => Promise<ApiResult<Reply<BodyOf<Row>>>>,
): Handler {
  return {
    operation,
    async handle(visit, path) {
      const input = await parseInput(operation, visit.request, path);
      if (!input.ok) return input;
      // The compiler cannot follow the schemas of a row that it does not know yet.
      const answer = await run({ ...visit, ...input.value } as Call<Row>);
      if (!answer.ok) return answer;
      const { reply } = operation;
      const body: unknown =
        typeof reply === "string" ? answer.value.body : reply.parse(answer.value.body);
      return ok({ ...answer.value, body: body instanceof Uint8Array ? body : jsonBytes(body) });
    },
  };
}
