import { capitalise } from "@/lib/agent/propose/wording";
import { withDigits } from "@/lib/text/with-digits";
import { craftsOf } from "../crafts/crafts";
import type { Notebook } from "../notebook";
import { pointsOf } from "../read/clauses";
import { readMinutes } from "../read/read-number";
import { readPains } from "../read/read-pains";
import { coordinatorOf, type Seat, seatFor, workersOf } from "../seat";

const FIGURE =
  /(?:\b(?:no more than|less than|fewer than|more than|at least|at most|within|under|below|above|over|up to|in|by (?:working )?day|by|from)\s+|[<>≤≥]=?\s*)*[$€£¥]?(?<![a-z\d])\d.*|(?:不超过|不低于|不高于|低于|高于|少于|超过|达到|至少|降到|降至|提高到|缩短到|控制在)\s*\d.*/i;
const SHARE = /^(?:at least |over )?(\d[\d.]*\s?%)\s?(?:of |(?:以上)?的|(?=[a-z]+ \w))(.+)/i;
const NEVER = /^(?:no|zero|never|nothing|nobody)\b|^(?:零|无|没有|不再|不出)|为零/i;
const EVERY = /^(?:all|every|always)\b|^(?:全部|所有|每)/i;
const AIM =
  /\b(?:fewer|less|more|faster|better|happier|higher|lower|reduc|improv|increas|halve|same[ -]day)|减少|提高|提升|降低|更/i;
const ACCURACY = /error|accura|mistake|wrong|correct|quality|typo|错|准确|质量/i;
const SATISFACTION = /csat|nps|satisf|happ|complain|满意|投诉|好评/i;
const WHOLE =
  /end[ -]to[ -]end|overall|turnaround|cycle|time to|resol|clos|complet|全程|周期|办结|完成/i;

/** Makes each measure of success a criterion of the member that can move it. */
export function applySuccess(seats: readonly Seat[], answer: string, notebook: Notebook): void {
  const { say } = notebook;
  const isGoal = (text: string): boolean =>
    [FIGURE, NEVER, EVERY, AIM].some((cue) => cue.test(withDigits(text)));
  const goals = pointsOf(answer, isGoal);
  if (goals.length === 0)
    notebook.advise(
      say(
        "No measure of success was given, so each member has only a starting criterion for its kind of work.",
        "没有给出成功标准，所以每位成员只有一条按工作性质设定的起步指标。",
      ),
    );
  for (const words of goals) {
    const seat = ownerOf(seats, words, notebook);
    if (seat === undefined) continue;
    const stated = criterionIn(words, notebook);
    const baseline = {
      metric: words,
      target: say("better than in the 30 days before the pilot", "优于试点前 30 天的水平"),
    };
    const { metric, target } = stated ?? baseline;
    seat.member.successCriteria.push({
      metric: capitalise(metric),
      target,
      window: windowOf(words, notebook),
    });
    seat.notes.goals.push(words);
    notebook.explain(
      "criteria",
      "success",
      words,
      say(`The ${seat.member.role} is measured on it.`, `以此考核${seat.member.role}。`),
    );
    if (stated === null)
      notebook.advise(
        say(
          `“${words}” has no number, so it is compared with today. Give it a target.`,
          `“${words}”没有具体数字，暂时与现状比较。请给它定一个目标值。`,
        ),
      );
  }
}

function criterionIn(words: string, { say }: Notebook): { metric: string; target: string } | null {
  const [, share, whole] = SHARE.exec(words) ?? [];
  const [, time, act] = /^(\d+\s?\S{1,4}内)(.+)/.exec(words) ?? [];
  if (time && act) return { metric: act, target: time };
  if (share === "100%" && whole) return { metric: whole, target: share };
  if (share && whole) return { metric: whole, target: say(`at least ${share}`, `不低于 ${share}`) };
  if (NEVER.test(words))
    return { metric: words.replace(/^(?:no|zero) |^(?:零|无|没有)|为零$/i, ""), target: "0" };
  if (EVERY.test(words)) return { metric: words, target: "100%" };
  const text = withDigits(words);
  const figure = FIGURE.exec(text);
  if (figure === null) {
    if (/\bhal(?:f|ve)|一半|减半/i.test(words))
      return { metric: words, target: say("50% of today's", "现状的 50%") };
    return /(?:same|next)[ -]day|on time|[当次][天日]|按时/i.test(words)
      ? { metric: words, target: "100%" }
      : null;
  }
  const metric = text
    .slice(0, figure.index)
    .replace(/^(?:we|i)(?:['’]d| would)? (?:like|want|need|aim|hope) (?:to )?/i, "")
    .replace(/^(?:cut|reduce|keep|get|bring|raise|increase|lower) /i, "")
    .replace(/(?:\s(?:of|to|is|be|at|down|up|should|must|stays?)|[\s:：在])+$/i, "");
  return metric.length > 2 ? { metric, target: figure[0] } : { metric: words, target: figure[0] };
}

function windowOf(words: string, { say }: Notebook): string {
  if (/(?:a|per|each|every) week|weekly|每周/i.test(words)) return say("7 days", "7 天");
  if (/quarter|季度/i.test(words)) return say("90 days", "90 天");
  return /(?:a|per|each|every) day|daily|每[天日]/i.test(words)
    ? say("1 day", "1 天")
    : say("30 days", "30 天");
}

function ownerOf(seats: readonly Seat[], words: string, { subject }: Notebook): Seat | undefined {
  const ignoring = `${subject.item} ${subject.party}`;
  const isFirstReply = /first (?:resp|repl)|acknowledg|首次|响应/i.test(words);
  if (readMinutes(words) !== null && !isFirstReply) {
    const isOneStep = !WHOLE.test(words) && !/paid|到账/i.test(words);
    return (isOneStep ? seatFor(seats, words, { ignoring }) : undefined) ?? coordinatorOf(seats);
  }
  const checker = workersOf(seats).findLast(({ member }) => member.roleType === "validator");
  if (ACCURACY.test(words) && checker) return checker;
  const sufferer = seatFor(seats, "", { ignoring, crafts: readPains(words)[0]?.kind.crafts ?? [] });
  if (sufferer && NEVER.test(words)) return sufferer;
  const facing = isFirstReply || SATISFACTION.test(words) ? ["notify", "intake"] : [];
  const crafts = [
    ...facing,
    ...craftsOf(words).flatMap(({ id }) => (id === "general" ? [] : [id])),
  ];
  return (
    seatFor(seats, words, { ignoring, crafts: facing.length > 0 ? facing : crafts }) ??
    coordinatorOf(seats)
  );
}
