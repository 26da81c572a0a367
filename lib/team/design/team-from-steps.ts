import { firstFree } from "@/lib/text/slugify";
import type { Discovery } from "../discovery";
import { makeTeam } from "../team";
import type { Pattern } from "../vocabulary";
import type { Base, Facts } from "./base";
import { addGates } from "./flow/add-gates";
import { castMembers, MANAGER } from "./flow/cast-members";
import { obeyPattern, patternOf } from "./flow/choose-pattern";
import { letChecksFail } from "./flow/let-checks-fail";
import { linkStages } from "./flow/link-stages";
import { listWorkflows } from "./flow/list-workflows";
import { nameFields } from "./flow/name-fields";
import { routeStages } from "./flow/route-stages";
import { addSystemKeepers, addValidator, joinNeighbours } from "./flow/size-team";
import type { Row } from "./flow/sort-rows";
import { isStage, type Stage } from "./flow/stage";
import { wireMembers } from "./flow/wire-members";
import type { Notebook } from "./notebook";
import { fieldKey } from "./read/glossary";
import { outsiderIn } from "./read/read-actor";
import { declareWork, describeFlow } from "./write/describe-flow";

const WEEK_SECONDS = 7 * 86_400;

/** The members and their handoffs, from rows of which at least one is work. */
export function teamFromSteps(
  answers: Discovery,
  rows: readonly Row[],
  facts: Facts,
  chosen: Pattern | undefined,
  notebook: Notebook,
): Base {
  const { say, subject } = notebook;
  const stages = linkStages(rows, answers.systems, notebook);
  const shape = patternOf(stages, notebook);
  const pattern = chosen ?? shape.pattern;
  const because =
    pattern === shape.pattern
      ? shape.because
      : say(
          `You chose it. By themselves, the steps suggest ${shape.pattern}.`,
          "这是你选择的模式，与步骤本身的形状不同。",
        );
  notebook.explain("pattern", "steps", shape.shownBy?.origin.answer ?? "", because);

  letChecksFail(stages, notebook);
  addValidator(stages, facts.pains, notebook);
  joinNeighbours(stages);
  const hasOutsider = rows.some(({ who, handsTo }) => outsiderIn(`${who} , ${handsTo}`) !== null);
  addSystemKeepers(stages, facts.systems, hasOutsider, notebook);
  const placed = addGates(stages, facts.constraints, notebook);
  obeyPattern(stages, pattern, notebook);

  const keys = keysOf(stages, subject.key);
  const fields = nameFields(notebook);
  const routes = routeStages({ stages, keys, fields, notebook });
  for (const { origin } of stages.filter((stage) => stage.kind === "work" && !routes.has(stage)))
    notebook.advise(
      say(
        `“${origin.answer}” was left out, because the conditions before it let no work reach it.`,
        `“${origin.answer}”没有用上：按前面的条件，没有工作能到达这一步。`,
      ),
    );
  const handsToItself = (actor: string): boolean =>
    [...routes].some(
      ([from, own]) =>
        from.kind === "work" &&
        from.actor === actor &&
        own.some(({ to }) => isStage(to) && to.actor === actor),
    );
  const apart = (actor: string): boolean =>
    pattern === "pipeline" || (pattern === "mesh" && handsToItself(actor));
  const cast = castMembers([...routes.keys()], apart, notebook);
  const wiring = { routes, cast, keys, pattern };
  const event = `${subject.key}_received`;
  declareWork(wiring, rows, event, notebook);
  wireMembers(wiring, notebook);
  const mission = describeFlow(stages, wiring, rows, notebook);

  const seats = [...new Set(cast.values())];
  const team = makeTeam({
    pattern,
    mission,
    coordinator: MANAGER,
    workflows: listWorkflows(
      stages,
      wiring,
      seats[0]?.member.triggers[0]?.value ?? event,
      notebook,
    ),
    policies: {
      maxConcurrentTasks: 5,
      timeoutSeconds: 1800,
      maxRetries: 2,
      backoffMultiplier: 2,
      maxBackoffSeconds: 120,
      healthCheckSeconds: 60,
    },
    sharedContext: {
      path: `shared/${subject.key}-context.json`,
      ttlSeconds: WEEK_SECONDS,
      access: seats.map(({ member }) => ({
        member: member.id,
        permissions: member.id === MANAGER ? ["read", "write", "delete"] : ["read", "write"],
      })),
    },
  });
  return { team, seats, fields, placed };
}

/** A name for each stage's output, which no other field begins with. */
function keysOf(stages: readonly Stage[], item: string): Map<Stage, string> {
  const keys = new Map<Stage, string>();
  for (const stage of stages) {
    const isTaken = (key: string): boolean =>
      [item, ...keys.values()].includes(key.replace("-", "_"));
    const kind = stage.crafts[0]?.key ?? "result";
    const isShared = stages.some(
      (other) => other.actor !== stage.actor && other.crafts[0]?.key === kind,
    );
    const owner = isShared ? fieldKey(stage.actor, "").split("_")[0] : "";
    const key =
      stage.kind === "work"
        ? [owner, kind].filter(Boolean).join("_")
        : stage.kind === "approval"
          ? "sign_off"
          : "work";
    keys.set(stage, firstFree(key === item ? `${key}_step` : key, isTaken).replace("-", "_"));
  }
  return keys;
}
