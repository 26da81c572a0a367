import { withoutStop } from "@/lib/agent/compose/sentences";
import { firstFree, slugify } from "@/lib/text/slugify";
import { makeMember } from "../../member";
import { general } from "../crafts/general";
import type { Notebook } from "../notebook";
import { asciiName, glossesOf } from "../read/glossary";
import { type Seat, seatOf } from "../seat";
import { orderOf } from "../write/order-of";
import { coordinatorRole, hidesActor, rolesFor } from "./name-role";
import { type Stage, wordsOfStage } from "./stage";

export const MANAGER = "manager";

/** A member for each actor, or for each stage of one that is kept `apart`. */
export function castMembers(
  stages: readonly Stage[],
  apart: (actor: string) => boolean,
  notebook: Notebook,
): Map<Stage, Seat> {
  const { say, fill } = notebook;
  const cast = new Map<Stage, Seat>();
  for (const stage of stages) {
    if (cast.has(stage)) continue;
    if (stage.kind === "dispatch") {
      const description = fill(
        say(
          "Dispatches each {item} and keeps track of it until it is finished.",
          "分派每个{item}，并跟踪到办结为止。",
        ),
      );
      const role = coordinatorRole(notebook);
      cast.set(
        stage,
        seatOf(
          makeMember({
            id: MANAGER,
            role,
            roleType: "coordinator",
            description,
            tools: { allow: ["Read"] },
          }),
        ),
      );
      continue;
    }
    const own = apart(stage.actor)
      ? [stage]
      : stages.filter(({ kind, actor }) => kind === "work" && actor === stage.actor);
    const seat = seatForStages(own, [...cast.values()], notebook);
    for (const one of own) cast.set(one, seat);
    notebook.explain(
      `member:${seat.member.id}`,
      stage.origin.question,
      own.map(({ origin }) => origin.answer).join("; "),
      because(stage, seat, notebook),
    );
  }
  return cast;
}

function seatForStages(own: readonly Stage[], others: readonly Seat[], notebook: Notebook): Seat {
  const { say, language } = notebook;
  const actor = own[0]?.actor ?? "";
  const all = [...new Set(own.flatMap((stage) => stage.crafts))];
  const crafts = all.length > 1 ? all.filter((craft) => craft !== general) : all;
  const [craft = general] = crafts;
  const duties = own.flatMap((stage) => stage.duties);
  const isTaken = (role: string): boolean => others.some(({ member }) => member.role === role);
  const roles = rolesFor(actor, craft, notebook);
  const role = roles.find((one) => !isTaken(one)) ?? firstFree(roles[0] ?? actor, isTaken);
  const glosses = [...(actor.match(/[a-z]+/gi) ?? []), ...glossesOf(actor)].join(" ");
  const trade = /^(?:manager|system|)$/.test(glosses)
    ? `${notebook.subject.key} ${craft.en.title}`
    : glosses;
  const base = asciiName(
    language === "en" ? role : role === craft.zh.title ? craft.en.title : trade,
  );
  const id = firstFree(/^[a-z]/.test(base) ? base : slugify(craft.en.title), (taken) =>
    others.some(({ member }) => member.id === taken),
  );
  const said = duties
    .map(({ does }) => withoutStop(does))
    .map((does, at) =>
      at > 0 ? does.replace(/^[A-Z](?=[a-z]+s\b)/, (letter) => letter.toLowerCase()) : does,
    );
  // Whoever also makes things is no independent check.
  const makes = crafts.some(({ tools }) => tools.includes("Write"));
  const roleType = craft.roleType === "validator" && makes ? "specialist" : craft.roleType;
  const member = makeMember({
    id,
    role,
    roleType,
    description: notebook.sentence(
      said.join(say("; ", "；")) ||
        notebook.fill(say("Handles its step of each {item}", "办理每个{item}中属于自己的一步")),
    ),
    tools: {
      allow: [...new Set(["Read", ...crafts.flatMap((one) => one.tools)])],
    },
  });
  if (duties.length === 0 || craft === general)
    notebook.advise(
      say(
        `The steps say too little of what “${actor || role}” does to know the kind of work, so its prompt is an outline. Add how that step is done well.`,
        `步骤对“${actor || role}”的工作说得太少，无法判断工作性质，所以提示词只是提纲。请补充这一步怎样才算做好。`,
      ),
    );
  if (craft.inPerson)
    notebook.advise(
      say(
        `The work of “${actor || role}” is done in person, so that member only prepares it and records the result.`,
        `“${actor || role}”的工作需要人亲自完成，这位成员只负责准备和记录结果。`,
      ),
    );
  const seat = seatOf(member, {
    crafts,
    words: own.map(wordsOfStage).join("; "),
    duties: duties.map((duty) => orderOf(duty, notebook)),
  });
  if (hidesActor(role, actor))
    seat.notes.role.push(say(`Until now, ${actor} has done this.`, `这些事此前由${actor}负责。`));
  return seat;
}

function because({ origin, actor }: Stage, { member }: Seat, { say }: Notebook): string {
  if (origin.question === "pains")
    return say(
      "Mistakes are a pain, and no step checks the team's own work.",
      "出错是痛点，而现有步骤里没有人复核团队的工作。",
    );
  if (origin.question === "systems")
    return say(
      "The process uses this system, and no step attends to it.",
      "流程用到这个系统，但没有哪一步负责它。",
    );
  const kind = {
    validator: say("is to check, so it is a validator", "负责把关，所以是校验角色"),
    interface: say("deals with the outside, so it is an interface", "对外沟通，所以是接口角色"),
    data: say("keeps the records, so it is a data member", "负责数据，所以是数据角色"),
    specialist: say(
      "needs one kind of skill, so it is a specialist",
      "需要专门技能，所以是专家角色",
    ),
    coordinator: "",
  }[member.roleType];
  return say(
    `It takes on ${actor ? `the part of “${actor}”` : "this step"}. The work ${kind}.`,
    `承担${actor ? `“${actor}”` : "这一步"}的工作。这项工作${kind}。`,
  );
}
