import { predicateOf } from "@/lib/agent/compose/english/predicate";
import { imperativeOf } from "@/lib/agent/compose/english/second-person";
import { withoutStop } from "@/lib/agent/compose/sentences";
import { capitalise } from "@/lib/agent/propose/wording";
import { firstFree, slugify } from "@/lib/text/slugify";
import { makeMember } from "../../member";
import type { Craft } from "../crafts/craft";
import { general } from "../crafts/general";
import type { Notebook } from "../notebook";
import { asciiName, glossesOf } from "../read/glossary";
import { type Seat, seatOf } from "../seat";
import type { Voice } from "../voice";
import { type Duty, type Stage, wordsOfStage } from "./stage";

export const MANAGER = "manager";

const TITLE =
  /(?:[a-z]{2}(?:er|or|ist|ant|ent|ian|yst|ive|eer)|\b(?:rep|lead|clerk|nurse|admin|tech|chef|vet|counsel|secretary|paralegal|intern|host|coach|sdr|bdr|ae|csm|pm|dba|sre))s?$|[员师生士理手计纳辑者管人]$|客服|前台|文案|助教/i;
const DEPARTMENT =
  /^(?:finance|accounts(?: \w+)?|accounting|legal|hr|it|qa|ops|operations|sales|marketing|support|warehouse|procurement|purchasing|payroll|billing|compliance|security|engineering|design|logistics|reception|facilities|treasury|dispatch|pharmacy|lab|management|recruitment|development|ap|ar|risk|claims|product|shipping|admissions|maintenance|front desk|kitchen|payments|workshop|office|stores|production|quality|comms|credit|underwriting|customer \w+)$|\p{sc=Han}/iu;
const GROUP = / (?:team|department|dept|staff)$|(?:部门?|团队|组)$/i;
const NOBODY =
  /^(?:i|me|we|us|someone|somebody|anyone|whoever.*|system|manager|coordinator|我们?|系统|有人|[小老]\p{sc=Han}|)$/iu;
const FIRST_NAME =
  /^(?:peter|jennifer|oliver|alexander|christopher|heather|amber|roger|tyler|taylor|victor|trevor|connor|eleanor|vincent|brian|adrian|julian|esther|walter|jasper|gillian)$/i;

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
      const { item, name } = notebook.subject;
      const role = say(
        `${titled(/^(?:case|run)$/.test(item) && name.length < 25 ? name : item)} Manager`,
        fill("{item}协调员"),
      );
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
  const [named, plain] = [roleOf(actor, craft, notebook), roleOf("", craft, notebook)];
  const role = [named, plain].find((one) => !isTaken(one)) ?? firstFree(named, isTaken);
  const [gloss] = glossesOf(actor);
  const trade =
    role === actor && gloss && !/^(?:manager|system)$/.test(gloss)
      ? gloss
      : `${gloss ?? notebook.subject.key} ${craft.en.title}`;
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
  if (
    !NOBODY.test(actor) &&
    !role.toLowerCase().includes(actor.replace(GROUP, "").toLowerCase().replace(/s$/, ""))
  )
    seat.notes.role.push(say(`Until now, ${actor} has done this.`, `这些事此前由${actor}负责。`));
  return seat;
}

/** "Check the order", from "checks the order". */
export function orderOf({ does, when }: Duty, { say }: Voice): string {
  const text = withoutStop(does).replace(/^(?:I|we|they|he|she) /i, "");
  const predicate = predicateOf(text, true);
  const order = capitalise((predicate && imperativeOf(predicate)) ?? text);
  return when ? say(`${order} (${when})`, `${order}（${when}）`) : order;
}

function titled(words: string): string {
  return words.replace(/(?<=^|\s)(?!(?:of|and|the)\b)[a-z](?![A-Z])/g, (letter) =>
    letter.toUpperCase(),
  );
}

/** A job's title stays. A department, a person's name or "me" is named for the work. */
function roleOf(actor: string, craft: Craft, { say, subject, language }: Notebook): string {
  const { title } = craft[language];
  const bare = actor.replace(GROUP, "");
  const isNobody = NOBODY.test(actor) || FIRST_NAME.test(actor);
  const isDepartment = /^[a-z ]+$/i.test(bare)
    ? DEPARTMENT.test(bare)
    : !TITLE.test(bare) && DEPARTMENT.test(bare);
  if (!isNobody && (isDepartment || (bare !== actor && !TITLE.test(bare))))
    return say(
      `${titled(bare)} ${title.startsWith(titled(bare)) ? "Specialist" : title}`,
      `${bare}${title}`,
    );
  if (!isNobody && (TITLE.test(bare) || /\s|\d/.test(bare)))
    return titled(bare.replace(/(?<=er|or|ist|ant|ent|ian|rep)s$/, ""));
  const noun = subject.item.replace(/ (?:request|case)$|申请$|事项$/, "");
  return say(title.includes(" ") ? title : `${titled(noun)} ${title}`, `${noun}${title}`);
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
