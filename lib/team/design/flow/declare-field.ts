import { schemaOfField, withField } from "../schemas";
import type { Seat } from "../seat";
import type { Field } from "./cases";
import { isStage, type Stage } from "./stage";
import type { Wiring } from "./wiring";

/** Puts a tested field in the output of whoever works it out (true), or else in the work's input. */
export function declareField(
  { cast, routes }: Wiring,
  field: Field,
  tester: Stage,
  holder: Seat,
): boolean {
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
    return true;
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
  return false;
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
