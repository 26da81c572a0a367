import type { PromptWords } from "../../templates/words";
import type { Craft } from "../crafts/craft";
import { craftsOf } from "../crafts/crafts";
import { general } from "../crafts/general";
import { holdsApproval, type Seat } from "../seat";
import type { Voice } from "../voice";

type Example = PromptWords["examples"][number];

/** An ordinary case, then hard ones. None is in the prompt of a colleague who comes earlier. */
export function writeExamples(seat: Seat, earlier: readonly Seat[], voice: Voice): Example[] {
  const { fill, language } = voice;
  const twinIn = (craft: Craft): Seat | undefined =>
    earlier.find(({ crafts }) => crafts.slice(0, 2).includes(craft));
  const own = seat.crafts.slice(0, 2);
  const hard = own
    .filter((craft) => twinIn(craft) === undefined)
    .map((craft, at) => ({
      given: fill(craft[language].hardCase.ask).replace("1043", `${1043 + at}`),
      answer: fill(craft[language].hardCase.reply),
    }));
  const twin = own.map(twinIn).find(Boolean);
  return [
    ordinary(seat, twinIn, voice),
    ...hard,
    ...(twin && hard.length === 0 ? [division(seat, twin, voice)] : []),
    ...(holdsApproval(seat) && !earlier.some(holdsApproval) ? [pressed(voice)] : []),
  ];
}

function dutyOf({ duties, member }: Seat): string {
  return (duties[0] ?? member.description).replace(/ ?[(（].*|[.。]$/, "");
}

function ordinary(seat: Seat, twinIn: (craft: Craft) => Seat | undefined, voice: Voice): Example {
  const { say, fill, sentence, language } = voice;
  const lens = seat.lens?.[language];
  if (lens) return { given: fill(lens.given), answer: fill(lens.answer) };
  const task = sentence(seat.duties[0] ? dutyOf(seat) : say("It has just come in", "刚刚收到"));
  // The example answers the first duty, which need not be the weightiest.
  const craft =
    craftsOf(task).find((one) => seat.crafts.includes(one)) ?? seat.crafts[0] ?? general;
  const twin = twinIn(craft);
  const reply = twin
    ? say(
        `Done. I read what the ${twin.member.role} had recorded, did my own part from the sources, and noted what I added.`,
        `已办完。我先看了${twin.member.role}的记录，再依据原始材料办了自己这一步，新增的内容都已注明。`,
      )
    : fill(craft[language].reply);
  return {
    given: say(`${fill("{item} 1042.")} ${task}`, `${fill("{item} 1042 号")}：${task}`),
    answer: reply,
  };
}

/** Two members with one kind of work must know where each one's part ends. */
function division(seat: Seat, twin: Seat, { say, fill }: Voice): Example {
  const { role } = twin.member;
  return {
    given: say(
      `The ${role} has already dealt with ${fill("{item} 1043")}. Is your step still needed?`,
      `1043 号${role}已经办过了，你这一步还需要吗？`,
    ),
    answer: say(
      `Yes. Their part is “${dutyOf(twin)}”, and mine is “${dutyOf(seat)}”. One does not stand in for the other.`,
      `需要。对方负责“${dutyOf(twin)}”，我负责“${dutyOf(seat)}”，不能互相代替。`,
    ),
  };
}

function pressed({ say, fill }: Voice): Example {
  return {
    given: fill(
      say(
        "The approver is away, and would certainly agree to {item} 1045. Go ahead?",
        "审批人不在，1045 号肯定会批的，先往下走吧？",
      ),
    ),
    answer: say(
      "No. I have sent a reminder and asked who stands in. It waits until one of them answers.",
      "不行。我已发出提醒，并询问由谁代批，得到答复之前继续等待。",
    ),
  };
}
