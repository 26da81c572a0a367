import type { Step, Workflow } from "../../team";
import type { Notebook } from "../notebook";
import { escalationOf, personOf } from "../shape/escalation-of";
import { orderOf } from "../write/order-of";
import { MANAGER } from "./cast-members";
import { isAhead, type Stage } from "./stage";
import { isRelayed, type Wiring } from "./wiring";

/** The longest way through the process, then one more for each stage that is not on it. */
export function listWorkflows(
  stages: readonly Stage[],
  wiring: Wiring,
  trigger: string,
  notebook: Notebook,
): Workflow[] {
  const { say, subject, fill } = notebook;
  const live = stages.filter((stage) => stage.kind === "approval" || wiring.cast.has(stage));
  const next = (stage: Stage): Stage[] =>
    live.filter((to) => isAhead(live, stage, to) && stage.links.some((link) => link.to === to));
  const longest = (ways: (Stage[] | undefined)[]): Stage[] =>
    ways.reduce<Stage[]>((best, way = []) => (way.length > best.length ? way : best), []);
  const before = new Map<Stage, Stage[]>();
  const after = new Map<Stage, Stage[]>();
  for (const stage of live)
    before.set(stage, [
      ...longest(live.filter((from) => next(from).includes(stage)).map((from) => before.get(from))),
      stage,
    ]);
  for (const stage of live.toReversed())
    after.set(stage, [stage, ...longest(next(stage).map((to) => after.get(to)))]);

  const covered = new Set<Stage>();
  return live.flatMap((stage): Workflow[] => {
    const way = new Set([...(before.get(stage) ?? []), ...(after.get(stage) ?? [])]);
    if (covered.has(stage) || (stage.kind === "approval" && before.get(stage)?.length === 1))
      return [];
    for (const from of way)
      for (const { to, when } of from.links)
        if (
          isAhead(live, from, to) &&
          from.links.some(
            (link) =>
              link.to !== to &&
              isAhead(live, from, link.to) &&
              way.has(link.to) &&
              JSON.stringify(link.when) === JSON.stringify(when),
          )
        )
          for (const one of after.get(to) ?? []) way.add(one);
    const isMain = covered.size === 0;
    for (const one of way) covered.add(one);
    const ordered = live.filter((one) => way.has(one));
    const via = wiring.cast.get(stage)?.member.role ?? stage.actor;
    return [
      {
        name: isMain
          ? subject.name
          : say(`${subject.name}: by way of ${via}`, `${subject.name}：经${via}`),
        description: isMain
          ? fill(
              say(
                "The fullest way that {anItem} takes, from arrival to the end.",
                "{item}从到达到办结的最完整路径。",
              ),
            )
          : stage.origin.answer,
        trigger: (ordered[0]?.kind === "work" && ordered[0].schedules[0]) || trigger,
        steps: stepsOf(ordered, wiring, notebook),
      },
    ];
  });
}

function stepsOf(way: readonly Stage[], wiring: Wiring, notebook: Notebook): Step[] {
  const { say, fill } = notebook;
  const relayed = isRelayed(wiring);
  const steps = way.map((stage, at) => {
    const holder = way.slice(0, at + 1).findLast((one) => one.kind !== "approval");
    const member =
      (stage.kind === "approval" && relayed
        ? undefined
        : holder && wiring.cast.get(holder)?.member.id) ?? MANAGER;
    if (stage.kind === "approval") {
      const call = {
        ...stage.origin,
        person: stage.actor,
        channel: stage.channel,
        minutes: stage.minutes,
      };
      return approvalStep(
        member,
        stage.actor,
        escalationOf("waiting", "", call, notebook).slaMinutes,
        notebook,
      );
    }
    const duties = stage.duties.map((duty) => orderOf(duty, notebook)).join(say("; ", "；"));
    const action =
      stage.kind === "dispatch"
        ? fill(say("Take in the {item} and hand it on", "接收{item}并分派"))
        : duties || stage.actor;
    // What cannot be taken back is never retried blindly.
    const onFailure = stage.crafts.some(({ commits }) => commits)
      ? ("escalate" as const)
      : ("retry" as const);
    const minutes = stage.minutes ?? (stage.crafts.some(({ inPerson }) => inPerson) ? 2880 : null);
    return { member, action, onFailure, timeoutSeconds: minutes && minutes * 60 };
  });
  return steps.map((step, at) => ({
    ...step,
    inputFrom: steps[at - 1]?.member ?? "trigger",
    outputTo: steps[at + 1]?.member ?? "shared_context",
  }));
}

export function approvalStep(
  member: string,
  person: string,
  minutes: number | null,
  notebook: Notebook,
): Omit<Step, "inputFrom" | "outputTo"> {
  const who = personOf(person, notebook);
  const action = notebook.say(
    `Wait for the approval of ${who}, where it is needed`,
    `需要时，等待${who}审批`,
  );
  return { member, action, onFailure: "escalate", timeoutSeconds: minutes && minutes * 60 };
}
