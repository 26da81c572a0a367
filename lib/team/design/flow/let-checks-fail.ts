import type { Notebook } from "../notebook";
import { inWords, isAhead, isBehind, type Stage } from "./stage";

/** A check whose row names only the way forward would pass everything, so it gets a way to stop work. */
export function letChecksFail(stages: readonly Stage[], notebook: Notebook): void {
  const { say, explain } = notebook;
  for (const stage of stages) {
    const { kind, crafts, links, origin } = stage;
    const checks = crafts.some(({ roleType }) => roleType === "validator");
    const canSayNo = links.some(
      ({ to, when }) =>
        isBehind(stages, stage, to) ||
        (when.kind === "condition" && when.either.some(({ words }) => words !== "")),
    );
    const onlyJudges = crafts.every(({ commits, tools }) => !commits && !tools.includes("Write"));
    const handsOn = links.some(({ to }) => isAhead(stages, stage, to));
    if (kind !== "work" || !checks || !onlyJudges || canSayNo || !handsOn) continue;
    const call = { ...origin, answer: "", person: "", channel: null, minutes: null };
    links.unshift({ to: { kind: "referral", call }, when: inWords(say("failed", "不通过")) });
    explain(
      "escalations",
      "steps",
      origin.answer,
      say(
        "The steps do not say what happens when this check fails, so such work stops and goes to a person.",
        "步骤没有说明这项检查不通过时怎么办，所以这类工作会停下，交给人工。",
      ),
    );
  }
}
