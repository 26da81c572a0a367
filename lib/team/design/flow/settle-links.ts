import type { Notebook } from "../notebook";
import { type Circumstance, verdictOf, verdictOfWhen } from "../read/read-when";
import { ALWAYS, both, type Case, covers, simplify, without } from "./cases";
import type { Fields } from "./name-fields";
import {
  decides,
  END,
  isAhead,
  isStage,
  type Link,
  type Route,
  type Stage,
  type Target,
  wordsOfStage,
} from "./stage";
import { conditionOf } from "./write-condition";

export interface Flow {
  stages: readonly Stage[];
  /** What each stage's fields are called. */
  keys: ReadonlyMap<Stage, string>;
  fields: Fields;
  notebook: Notebook;
}

/** `passing` is work that goes on as if it had been through that stage. */
export type Settled = Route & { passing?: boolean };

const GOOD_NEWS = /confirm|welcome|offer|invoice|receipt|tracking|remind|确认|欢迎|录用|单号|提醒/i;

/** Turns a stage's links into routes that take every value, and each value one way. */
export function settleLinks(flow: Flow, stage: Stage, links: readonly Link[]): Settled[] {
  const isStop = ({ to }: Link): boolean =>
    to.kind === "referral" && to.call.question === "constraints";
  const either = ({ when }: Link): Circumstance[] => (when.kind === "condition" ? when.either : []);
  const plain = links.filter(({ when }) => when.kind !== "condition");
  const stated = links.filter((link) => either(link).length > 0 && !isStop(link));
  const options = stated
    .flatMap(either)
    .map(({ words }) => words)
    .filter(Boolean);
  const isOpen =
    plain.length > 0 ||
    options.every((words) => verdictOf(words) === "good") ||
    stated.flatMap(either).some(({ words }) => words === "");
  const casesOf = flow.fields.outcomes(flow.keys.get(stage) ?? "work", options, isOpen);

  const wanted = stated.map((link) => ({ link, cases: both(casesOf(either(link)), ALWAYS) }));
  // "Over 5,000" is an exception to "over 500", whichever was written first.
  const breadth = (cases: Case[]): number =>
    wanted.filter((other) => covers(cases, other.cases)).length;
  // "If eligible" must not carry work past the approver that another row sends it to.
  const asks = ({ to, isDiverted }: Link): boolean => to.kind === "approval" && !isDiverted;
  const yields = ({ link }: { link: Link }): number =>
    Number(!asks(link) && verdictOfWhen(link.when) === "good" && stated.some(asks));
  const ordered = [
    ...links.filter(isStop).map((link) => ({ link, cases: flow.fields.flagged(either(link)) })),
    ...wanted.toSorted((a, b) => yields(a) - yields(b) || breadth(a.cases) - breadth(b.cases)),
  ];
  let rest: readonly Case[] = ALWAYS;
  const routes: Settled[] = [];
  const given = new Map<string, Case[]>();
  for (const { link, cases } of ordered) {
    const when = JSON.stringify(link.when);
    const own =
      (isAhead(flow.stages, stage, link.to) && given.get(when)) || simplify(both(cases, rest));
    if (isAhead(flow.stages, stage, link.to)) given.set(when, own);
    routes.push({ cases: own, to: link.to });
    rest = simplify(without(rest, cases));
  }
  if (rest.length === 0) return routes;
  const onward = plain.filter(({ to }) => isStage(to));
  const takers = onward.length > 0 ? onward : plain.slice(0, 1);
  if (takers.length > 0) return [...routes, ...takers.map(({ to }) => ({ cases: [...rest], to }))];
  return [...routes, ...rest.map((one) => leftOver(flow, stage, one, routes, stated))];
}

function leftOver(
  flow: Flow,
  stage: Stage,
  one: Case,
  routes: readonly Route[],
  links: readonly Link[],
): Settled {
  const { say, advise } = flow.notebook;
  const cases = [one];
  const condition = conditionOf(cases);
  // "Under 500" and "over 500" leave exactly 500, which is not over the limit.
  const edge = one.find(
    (a) =>
      "operator" in a &&
      a.operator === ">=" &&
      one.some(
        (b) => "operator" in b && b.operator === "<=" && b.field === a.field && b.value === a.value,
      ),
  );
  const below =
    edge &&
    routes.find((route) => both(route.cases, [one.filter((test) => test !== edge)]).length > 0);
  if (below && "value" in edge) {
    advise(
      say(
        `The steps do not say where exactly ${edge.value} goes, so it goes with the values below it.`,
        `步骤没有说明恰好等于 ${edge.value} 时怎么办，已按低于该值处理。`,
      ),
    );
    return { cases, to: below.to };
  }
  const isGood = (link: Link): boolean => verdictOfWhen(link.when) === "good";
  const wasRefused = links.some(isGood) && one.some((test) => "among" in test);
  const check = links.find(
    ({ to, when, isDiverted }) =>
      !isDiverted &&
      isAhead(flow.stages, stage, to) &&
      decides(to) &&
      (to.kind === "approval" || !verdictOfWhen(when)),
  );
  const isOptional =
    check && isStage(check.to) && check.to.crafts.every(({ roleType }) => roleType === "validator");
  if (isOptional && !wasRefused) return { cases, to: check.to, passing: true };
  if (stage.kind === "work" && !wasRefused)
    advise(
      say(
        `The steps do not say what follows “${stage.actor}” when \`${condition}\`, so that work goes no further. Add a handoff if it should.`,
        `步骤没有说明“${stage.actor}”之后遇到 \`${condition}\` 时怎么办，这类工作到此为止。如需继续，请添加交接。`,
      ),
    );
  return { cases, to: wasRefused ? refusalTarget(flow.stages, stage) : END };
}

/** Refused work skips to whoever tells the outcome, if someone does. */
export function refusalTarget(stages: readonly Stage[], from: Stage): Target {
  const tells = (stage: Stage): boolean =>
    stage.crafts.some(({ id }) => id === "notify") &&
    stage.crafts.every(({ id }) => id === "notify" || id === "record") &&
    /outcome|decision|result|notif|inform|tell|\bknow\b|结果|通知|告知/i.test(
      wordsOfStage(stage),
    ) &&
    !GOOD_NEWS.test(wordsOfStage(stage)) &&
    stage.links.every(({ to }) => !isStage(to) || to.crafts[0]?.id === "record");
  return stages.findLast((stage) => isAhead(stages, from, stage) && tells(stage)) ?? END;
}
