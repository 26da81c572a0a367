import type { Notebook } from "../notebook";
import { schemaOfField, withField } from "../schemas";
import type { Seat } from "../seat";
import { escalationOf, ruleOf } from "../shape/escalation-of";
import { ALWAYS, both, type Case, covers, type Field, simplify } from "./cases";
import { MANAGER } from "./cast-members";
import { declareField } from "./declare-field";
import { easeAnswers } from "./ease-answers";
import { holdStops } from "./hold-stops";
import { sameTarget } from "./route-stages";
import { isStage, type Route, type Stage } from "./stage";
import { isRelayed, type Wiring } from "./wiring";
import { conditionOf } from "./write-condition";

/** Writes the routes into the members as handoffs, ends and escalations, with their fields. */
export function wireMembers(wiring: Wiring, notebook: Notebook): void {
  const { routes, cast, pattern } = wiring;
  const relayed = isRelayed(wiring);
  const manager = [...cast.values()].find(({ member }) => member.id === MANAGER);
  const held = new Map<Seat, Route[]>();
  const hold = (seat: Seat, turn: readonly Case[], own: readonly Route[]): void => {
    const turned = own.map(({ cases, to }) => ({ cases: both(turn, cases), to }));
    held.set(seat, [...(held.get(seat) ?? []), ...turned]);
  };
  const [dispatch] = routes.keys();
  const undecided: Case[] = [];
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
    const { stops, cleared, onward } =
      relayed && seat !== manager && !ends
        ? holdStops(own)
        : { stops: [], cleared: null, onward: own };
    if (!ends) hold(holder, turn, onward);
    if (cleared && dispatch) {
      const isAlone = [...cast.values()].filter((one) => one === seat).length === 1;
      hold(seat, isAlone ? ALWAYS : turn, [...stops, { cases: [...cleared], to: dispatch }]);
    }
    const tested = new Set(onward.flatMap(({ cases }) => cases.flat()).map(({ field }) => field));
    for (const { field } of own.flatMap(({ cases }) => cases.flat())) {
      const isMade = declareField(wiring, field, stage, holder) && field.source !== "answered";
      if (isMade && stage.kind === "work" && tested.delete(field))
        undecided.push(...both(turn, missing(field)));
    }
  }
  for (const [seat, own] of held) writeRules(seat, easeAnswers(own), cast, notebook);
  // A spoke that stops nothing hands back whichever step it has done.
  if (relayed)
    for (const { member } of cast.values())
      if (member.id !== MANAGER && member.escalations.length === 0)
        for (const handoff of member.handoffs) handoff.condition = "";
  if (relayed && manager) catchUndecided(manager, undecided, notebook);
}

function missing(field: Field): Case[] {
  return [[{ field: { ...field, values: [null, ...(field.values ?? [0])] }, among: [null] }]];
}

/** Work that comes back without the decision that it was sent for has no handoff to take it. */
function catchUndecided({ member }: Seat, cases: readonly Case[], notebook: Notebook): void {
  if (cases.length === 0) return;
  const condition = conditionOf(cases);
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
