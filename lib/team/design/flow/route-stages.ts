import { verdictOf, verdictOfWhen } from "../read/read-when";
import { ALWAYS, both, type Case, simplify, without } from "./cases";
import { type Flow, refusalTarget, settleLinks } from "./settle-links";
import {
  END,
  isAhead,
  isBehind,
  isStage,
  type Link,
  type Route,
  type Stage,
  type Target,
} from "./stage";

/**
 * Where work goes from the coordinator and from each member's stage that it can reach. Approvers
 * are not members, so their decisions become conditions of the stage before them.
 */
export function routeStages(flow: Flow): Map<Stage, Route[]> {
  const { stages } = flow;
  const routes = new Map<Stage, Route[]>();
  const arriving = new Map<Stage, Case[]>();
  for (const stage of stages.filter(({ kind }) => kind !== "approval")) {
    const startsAfresh =
      stage.kind === "dispatch" ||
      stage.schedules.length > 0 ||
      (arriving.has(stage) &&
        stages.some(
          (from) => isBehind(stages, from, stage) && from.links.some(({ to }) => to === stage),
        ));
    const known = startsAfresh ? ALWAYS : arriving.get(stage);
    if (known === undefined) continue;
    const own = withoutDeadEnds(merged(follow(flow, stage, stage.links)), known);
    routes.set(stage, own);
    for (const { cases, to } of own) {
      if (!isAhead(stages, stage, to)) continue;
      const lasting = both(known, cases).map((one) =>
        one.filter(({ field }) => field.source !== "decided"),
      );
      arriving.set(to, simplify([...(arriving.get(to) ?? []), ...lasting]));
    }
  }
  // Work cannot go back to a stage that it never reaches.
  for (const [stage, own] of routes)
    routes.set(
      stage,
      merged(
        own.map((route) =>
          isStage(route.to) && !routes.has(route.to) ? { ...route, to: END } : route,
        ),
      ),
    );
  return routes;
}

function within(cases: readonly Case[], routes: readonly Route[]): Route[] {
  return routes.map(({ cases: own, to }) => ({ cases: both(cases, own), to }));
}

function follow(flow: Flow, from: Stage, links: readonly Link[]): Route[] {
  return merged(
    settleLinks(flow, from, links).flatMap(({ cases, to, passing }) =>
      within(cases, passing && isStage(to) ? pass(flow, to) : enter(flow, from, to)),
    ),
  );
}

function enter(flow: Flow, from: Stage, to: Target): Route[] {
  if (!isAhead(flow.stages, from, to)) return [{ cases: [...ALWAYS], to }];
  const inside = to.kind === "approval" ? ask(flow, to) : [{ cases: [...ALWAYS], to }];
  if (to.only.length === 0) return inside;
  const only = flow.fields.flagged(to.only);
  return [...within(without(ALWAYS, only), pass(flow, to)), ...within(only, inside)];
}

/** Where work goes that a stage has no objection to, or never sees. */
function pass(flow: Flow, stage: Stage): Route[] {
  const links = stage.links.filter(
    ({ to, when }) => verdictOfWhen(when) !== "bad" && !isBehind(flow.stages, stage, to),
  );
  if (stage.kind === "approval") return follow(flow, stage, links.map(withoutVerdict));
  return enter(flow, stage, links.find(({ to }) => isStage(to))?.to ?? END);
}

/** "Approved and over 5,000" leaves "over 5,000", once the approval is a field. */
function withoutVerdict(link: Link): Link {
  const { when } = link;
  if (when.kind !== "condition") return link;
  const either = when.either.map(({ measures, words }) => ({
    measures,
    words: verdictOf(words) ? "" : words,
  }));
  const isBare = either.some(({ measures, words }) => measures.length === 0 && words === "");
  return { ...link, when: isBare ? { kind: "always" } : { kind: "condition", either } };
}

function ask(flow: Flow, approval: Stage): Route[] {
  const { actor, origin, channel, minutes, links } = approval;
  const field = flow.fields.approval(actor);
  const answer = (value: boolean | null): Case[] => [[{ field, among: [value] }]];
  const refusal = links.find(
    ({ to, when }) => verdictOfWhen(when) === "bad" || isBehind(flow.stages, approval, to),
  );
  const refused = refusal?.to ?? refusalTarget(flow.stages, approval);
  return [
    ...within(answer(true), pass(flow, approval)),
    ...within(answer(false), enter(flow, approval, refused)),
    {
      cases: answer(null),
      to: { kind: "waiting", call: { ...origin, person: actor, channel, minutes } },
    },
  ];
}

export function sameTarget(a: Target, b: Target): boolean {
  if (!("call" in a) || !("call" in b)) return a === b;
  return (
    a.kind === b.kind &&
    a.call.person === b.call.person &&
    (a.kind === "waiting" || a.call.answer === b.call.answer)
  );
}

function merged(routes: readonly Route[]): Route[] {
  const live = routes.filter(({ cases }) => cases.length > 0);
  return live
    .filter((route, at) => live.findIndex(({ to }) => sameTarget(to, route.to)) === at)
    .map(({ to }) => ({
      to,
      cases: simplify(
        live.filter((route) => sameTarget(route.to, to)).flatMap(({ cases }) => cases),
      ),
    }));
}

/** A route that no arriving work can take joins one that it can, so that no gap opens. */
function withoutDeadEnds(routes: readonly Route[], known: readonly Case[]): Route[] {
  const live = routes.filter(({ cases }) => both(known, cases).length > 0);
  const taken = live.flatMap(({ cases }) => cases);
  const heir = live.find(({ to }) => !("call" in to)) ?? live[0];
  return heir ? merged([...live, { to: heir.to, cases: without(ALWAYS, taken) }]) : [...routes];
}
