import type { Pattern } from "../../vocabulary";
import type { Notebook } from "../notebook";
import { schemaOfField, withField } from "../schemas";
import type { Seat } from "../seat";
import { escalationOf, ruleOf } from "../shape/escalation-of";
import { ALWAYS, both, type Case, conditionOf, covers, type Field, simplify } from "./cases";
import { MANAGER } from "./cast-members";
import { sameTarget } from "./route-stages";
import { isStage, type Route, type Stage } from "./stage";

export interface Wiring {
  routes: ReadonlyMap<Stage, Route[]>;
  cast: ReadonlyMap<Stage, Seat>;
  keys: ReadonlyMap<Stage, string>;
  pattern: Pattern;
}

/** Whether the coordinator passes on all work, since members may not hand to each other. */
export function isRelayed({ routes, cast, pattern }: Wiring): boolean {
  if (pattern !== "broadcast") return pattern === "hub-and-spoke";
  const next = (stage: Stage): Stage[] =>
    (routes.get(stage) ?? []).map(({ to }) => to).filter(isStage);
  const handsAcross = [...routes.keys()].some((stage) =>
    next(stage).some((one) => next(one).some((other) => next(stage).includes(other))),
  );
  return handsAcross || new Set(cast.values()).size < cast.size;
}

/** Writes the routes into the members as handoffs, ends and escalations, with their fields. */
export function wireMembers(wiring: Wiring, notebook: Notebook): void {
  const { routes, cast, pattern } = wiring;
  const relayed = isRelayed(wiring);
  const manager = [...cast.values()].find(({ member }) => member.id === MANAGER);
  const held = new Map<Seat, Route[]>();
  const undecided = new Set<string>();
  for (const [stage, own] of routes) {
    const seat = cast.get(stage);
    const holder = relayed ? manager : seat;
    if (!seat || !holder) continue;
    // A consumer of a broadcast does not report back.
    const ends =
      relayed &&
      pattern === "broadcast" &&
      own.every(({ to }) => to.kind === "end") &&
      [...cast.values()].filter((one) => one === seat).length === 1;
    const turn = turnOf(wiring, stage, relayed, notebook);
    held.set(holder, [
      ...(held.get(holder) ?? []),
      ...own.map(({ cases, to }) => ({ cases: both(turn, cases), to })),
    ]);
    if (relayed && seat !== manager && !ends)
      seat.member.handoffs = [{ condition: "", target: MANAGER, data: [] }];
    for (const { field } of own.flatMap(({ cases }) => cases.flat())) {
      declare(wiring, field, stage, holder);
      if (field.source === "decided" && stage.kind === "work")
        undecided.add(`${conditionOf(turn)} AND ${field.path} == null`);
    }
  }
  for (const [seat, own] of held) writeRules(seat, own, cast, notebook);
  if (relayed && manager) catchUndecided(manager, undecided, notebook);
}

/** Work that comes back without the decision that it was sent for has no handoff to take it. */
function catchUndecided(
  { member }: Seat,
  conditions: ReadonlySet<string>,
  notebook: Notebook,
): void {
  if (conditions.size === 0) return;
  const condition = [...conditions]
    .map((one) => (conditions.size > 1 ? `(${one})` : one))
    .join(" OR ");
  const call = { question: "steps" as const, answer: "", person: "", channel: null, minutes: null };
  const message = notebook.fill(
    notebook.say(
      "{anItem} came back from a step with no decision, and cannot be routed.",
      "有{item}交回时没有结论，无法继续分派。",
    ),
  );
  member.escalations.push({ ...escalationOf("referral", condition, call, notebook), message });
}

/** Tells a stage from the others that the same member routes for. */
function turnOf(
  { cast, keys }: Wiring,
  stage: Stage,
  relayed: boolean,
  { say }: Notebook,
): readonly Case[] {
  const seat = cast.get(stage);
  const own = [...cast.keys()].filter((other) => cast.get(other) === seat);
  if (!seat || (!relayed && own.length === 1)) return ALWAYS;
  const nameOf = (one: Stage): string | null =>
    one.kind === "work" ? (keys.get(one) ?? null) : null;
  const path = relayed ? "progress.step" : `progress.${keys.get(own[0] ?? stage)}_step`;
  const values = (relayed ? [...cast.keys()] : own).map(nameOf);
  const field: Field = {
    path,
    values,
    source: "decided",
    description: "",
  };
  const meanings = own.map((one) =>
    say(
      `\`${nameOf(one)}\` after “${one.duties[0]?.does ?? one.actor}”`,
      `完成“${one.duties[0]?.does ?? one.actor}”后填 \`${nameOf(one)}\``,
    ),
  );
  const description = `${meanings.join(say(", and ", "，"))}${say(".", "。")}`;
  const { member } = seat;
  if (stage.kind === "work")
    member.outputSchema = withField(
      member.outputSchema,
      path,
      schemaOfField({ ...field, values: own.map(nameOf), description }),
    );
  else
    seat.notes.input.push(
      say(
        `Work that comes back names the step just finished in \`${path}\`, and new work has none.`,
        `交回的工作会在 \`${path}\` 里写明刚完成的步骤，新工作没有这一项。`,
      ),
    );
  return [[{ field, among: [nameOf(stage)] }]];
}

function declare({ cast, routes }: Wiring, field: Field, tester: Stage, holder: Seat): void {
  const schema = schemaOfField(field);
  const stages = [...routes.keys()];
  const maker = field.source === "stated" ? makerOf(field, stages, routes, tester) : tester;
  // A member with two stages says itself which it has done, so a maker between them may be skipped.
  const isSkippable = (stage: Stage): boolean =>
    stages
      .slice(0, stages.indexOf(stage))
      .some(
        (before) =>
          cast.get(before) !== cast.get(stage) &&
          stages
            .slice(stages.indexOf(stage) + 1, stages.indexOf(tester) + 1)
            .some((after) => cast.get(after) === cast.get(before)),
      );
  const source = maker && !isSkippable(maker) ? maker : undefined;
  const { member } = (field.source === "answered" ? holder : source && cast.get(source)) ?? holder;
  if (source) {
    member.outputSchema = withField(
      member.outputSchema,
      field.path,
      schema,
      field.source !== "answered",
    );
    return;
  }
  for (const stage of [...stages.filter(isStart), tester]) {
    const given = cast.get(stage)?.member;
    if (given)
      given.inputSchema = withField(
        given.inputSchema,
        field.path,
        schema,
        stage.kind === "dispatch",
      );
  }
}

function isStart({ kind, schedules }: Stage): boolean {
  return kind === "dispatch" || schedules.length > 0;
}

/** The stage that works a quantity out, if all work meets it in time. Otherwise it comes with the work. */
function makerOf(
  field: Field,
  stages: readonly Stage[],
  routes: Wiring["routes"],
  tester: Stage,
): Stage | undefined {
  const isJudged = /score|rating|confidence|severity|variance/.test(field.path);
  const makers = isJudged
    ? ["assess", "triage", "analyse", "verify", "review", "meet"]
    : /amount|percent/.test(field.path)
      ? ["calculate"]
      : [];
  const isOnEveryWay = (maker: Stage): boolean => {
    const seen = new Set(stages.filter(isStart));
    for (const stage of seen)
      if (stage !== maker)
        for (const { to } of routes.get(stage) ?? []) if (isStage(to)) seen.add(to);
    return maker === tester || !seen.has(tester);
  };
  const before = stages.slice(0, stages.indexOf(tester) + 1).filter(isOnEveryWay);
  return makers
    .map((id) => before.find(({ crafts }) => crafts.some((craft) => craft.id === id)))
    .find(Boolean);
}

function writeRules(
  seat: Seat,
  routes: readonly Route[],
  cast: Wiring["cast"],
  notebook: Notebook,
): void {
  const { member, notes } = seat;
  const isSame = (a: Route, b: Route): boolean =>
    isStage(a.to) && isStage(b.to) ? cast.get(a.to) === cast.get(b.to) : sameTarget(a.to, b.to);
  for (const route of routes.filter(
    (one, at) => routes.findIndex((other) => isSame(one, other)) === at,
  )) {
    const cases = simplify(
      routes.filter((other) => isSame(route, other)).flatMap((other) => other.cases),
    );
    const isAlways = covers(cases, ALWAYS);
    const condition = conditionOf(cases);
    const { to } = route;
    if (isStage(to))
      member.handoffs.push({
        condition: isAlways ? "" : condition,
        target: cast.get(to)?.member.id ?? MANAGER,
        data: [],
      });
    else if (to.kind === "end") member.doneWhen = isAlways ? "" : condition;
    else {
      member.escalations.push(escalationOf(to.kind, condition, to.call, notebook));
      notes.rules.push(ruleOf(to.kind, to.call, notebook));
    }
  }
}
