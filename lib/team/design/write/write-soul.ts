import { verbOf } from "@/lib/agent/compose/english/verbs";
import { layOutSoul } from "../../templates/lay-out-words";
import { general } from "../crafts/general";
import type { Seat } from "../seat";
import type { Voice } from "../voice";
import { orderOf } from "./order-of";
import { TEMPERAMENTS } from "./temperaments";

/** The temperament of the member's work, or the first that none of `others` has. */
export function writeSoul(
  { crafts, duties, member }: Seat,
  others: readonly string[],
  voice: Voice,
): string {
  const { say, fill, language } = voice;
  const own = (crafts.length > 0 ? crafts : [general]).map((craft) => craft[language].soul);
  const choices = [...own, ...TEMPERAMENTS[language]];
  const isFree = (text: string): boolean => !others.some((soul) => soul.includes(fill(text)));
  const soul =
    choices.find(({ personality }) => isFree(personality)) ??
    choices[others.length % choices.length] ??
    general[language].soul;
  const principles = [...new Set([soul, ...own].flatMap((one) => one.principles))].filter(isFree);
  const job = orderOf({ does: duties[0] ?? member.description, when: "" }, voice).replace(
    / ?[(（].*/,
    "",
  );
  // A temperament that does not come from the work has to say what the work is.
  const isBorrowed =
    (language === "zh" ? job !== "" : verbOf(job.replace(/ .*/, ""))?.form === "base") &&
    (!own.includes(soul) || soul === general[language].soul);
  const part = isBorrowed
    ? say(
        `My part is to ${job.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase())}.`,
        `我管的事就是“${job}”。`,
      )
    : "";
  return layOutSoul({
    personality: fill(soul.personality),
    workingStyle: `${part}${say(" ", "")}${fill(soul.style)}`.trim(),
    principles: (principles.length > 0 ? principles : soul.principles).slice(0, 3).map(fill),
  });
}
