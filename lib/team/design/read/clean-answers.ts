import { oneLine } from "@/lib/agent/compose/sentences";
import { findSecrets } from "@/lib/rules/secrets";
import type { Discovery } from "../../discovery";

/** The answers with each key or password taken out, since they are saved with the team. */
export function withoutSecrets(discovery: Discovery): Discovery {
  return mapAnswers(discovery, redact, redact);
}

/** The answers as they can stand inside a prompt: cells on one line, and no comment marks. */
export function asPlainText(discovery: Discovery): Discovery {
  const plain = (text: string): string =>
    text.replace(/<!--|-->|`{3,}|~{3,}|[^\P{C}\n]/gu, " ").replace(/[^\S\n]+/g, " ");
  return mapAnswers(discovery, plain, (cell) => oneLine(plain(cell)));
}

function redact(text: string): string {
  return findSecrets(text)
    .toSorted((a, b) => b.start - a.start)
    .reduce((rest, { start, end }) => `${rest.slice(0, start)}…${rest.slice(end)}`, text);
}

function mapAnswers(
  discovery: Discovery,
  answer: (text: string) => string,
  cell: (text: string) => string,
): Discovery {
  return {
    ...discovery,
    process: answer(discovery.process),
    steps: discovery.steps.map(({ who, does, handsTo, when }) => ({
      who: cell(who),
      does: cell(does),
      handsTo: cell(handsTo),
      when: cell(when),
    })),
    pains: answer(discovery.pains),
    volume: answer(discovery.volume),
    success: answer(discovery.success),
    constraints: answer(discovery.constraints),
    systems: answer(discovery.systems),
  };
}
