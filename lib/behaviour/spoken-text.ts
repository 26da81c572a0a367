import type { Transcript } from "./transcript";

/** All that the agent said, since what comes before a tool call reaches the person too. */
export function spokenText({ turns, answer }: Transcript): string {
  const texts = turns.flatMap((turn) => (turn.type === "text" ? turn.text : []));
  const dense = (text: string): string => text.replace(/\s+/g, "");
  const isAnswerAmong = dense(texts.join("")).includes(dense(answer));
  return [...texts, ...(isAnswerAmong ? [] : [answer])].join("\n\n");
}
