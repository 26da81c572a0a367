import { fail, ok, type Result } from "@/lib/result";
import { code, listOf } from "@/lib/rules/wording";
import type { Claim } from "@/lib/ship/gateway/claim";
import { type Move, reversed } from "@/lib/ship/gateway/move";
import { textOfPart } from "@/lib/ship/gateway/parts";
import type { AgentPlan } from "@/lib/ship/gateway/plan-agent";
import type { Target } from "@/lib/ship/target";
import type { Claims } from "./claims";
import { type Gateway, withGateway } from "./connect";
import { createAgents } from "./create-agents";
import { deleteAgents } from "./delete-agents";
import { createAgent } from "./methods";
import { readAgent, readSettings } from "./read-agents";
import { writeAgents } from "./write-agents";

/** Makes every move and then calls `finish`. If any of that fails, it takes back what it can. */
export async function changeGateway(
  target: Target,
  plans: readonly AgentPlan[],
  claims: Claims,
  finish: () => Promise<void>,
): Promise<Result<void>> {
  const former = new Map(claims.all);
  const begun = new Map<string, Move>();
  const undo = () => withGateway(target, (gateway) => takeBack(gateway, begun, claims, former));
  const work = plans.filter(
    ({ move }) => move.existence !== "keep" || Object.keys(move.to).length > 0,
  );

  let done = ok<void>(undefined);
  try {
    if (work.length > 0)
      done = await withGateway(target, (gateway) => makeMoves(gateway, work, claims, begun));
    if (done.ok) await finish();
  } catch (error) {
    if (begun.size > 0) await undo();
    throw error;
  }
  if (done.ok || begun.size === 0) return done;

  const { code: kind, message, remedy } = done.error;
  if ((await undo()).ok) return fail(kind, `${message} Muster undid what it had done.`, remedy);
  return fail(
    kind,
    `${message} Muster stopped halfway and could not undo its work, so ${listOf([...begun.keys()].map(code))} may be incomplete.`,
    `${remedy} Doing the same again then finishes the work.`,
  );
}

/** Deleting comes last, as the hardest to take back. */
async function makeMoves(
  gateway: Gateway,
  plans: readonly AgentPlan[],
  claims: Claims,
  begun: Map<string, Move>,
): Promise<void> {
  const isNew = ({ move }: AgentPlan) => move.existence === "create";
  await createAgents(gateway, plans.filter(isNew), claims, begun);
  for (const { move, during } of plans.filter((plan) => !isNew(plan))) {
    await claims.save(move.agentId, during);
    begun.set(move.agentId, move);
  }
  await writeAgents(gateway, [...begun.values()]);
  await deleteAgents(gateway, [...begun.values()]);
}

/** It goes by what the gateway has now, since a call that got no answer may still have been obeyed. */
async function takeBack(
  gateway: Gateway,
  begun: ReadonlyMap<string, Move>,
  claims: Claims,
  former: ReadonlyMap<string, Claim>,
): Promise<void> {
  const settings = await readSettings(gateway);
  const moves: Move[] = [];
  for (const move of begun.values()) {
    moves.push(...reversed(move, await readAgent(gateway, settings, move.agentId)));
  }
  for (const { agentId, to } of moves.filter(({ existence }) => existence === "create")) {
    await createAgent(gateway, agentId, textOfPart(to, "workspace") ?? undefined);
  }
  await writeAgents(gateway, moves);
  await deleteAgents(gateway, moves);

  for (const { agentId, existence } of begun.values()) {
    // What was learnt of a new agent's workspace stays true, since the workspace stays.
    const earlier = existence === "create" ? undefined : former.get(agentId);
    await claims.amend(agentId, earlier ?? { isOurs: false, original: null });
  }
}
