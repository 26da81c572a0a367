import { changeOf, isWeakened } from "@/lib/behaviour/results/case-change";
import { failuresOf } from "@/lib/behaviour/results/case-record";
import { caseTitle, hasResult, type Standing } from "@/lib/behaviour/results/standing";
import type { Change } from "@/lib/release/gate";
import { plural } from "@/lib/text/plural";
import { type Consequence, consequence, type Tone } from "./consequence";

/** What the behaviour cases say of a change, and what the change does to them. */
export function behaviourChanges({ before, after }: Change): Consequence[] {
  const was = before?.behaviour?.standings ?? [];
  const now = after.behaviour?.standings ?? [];
  const [oldById, nowById] = [byId(was), byId(now)];
  const old = ({ behaviourCase }: Standing) => oldById.get(behaviourCase.id);

  const regressed = now.filter((one) => changeOf(old(one), one) === "regressed");
  const failing = now.filter((one) => one.status === "fail" && !regressed.includes(one));
  const fixed = now.filter((one) => changeOf(old(one), one) === "fixed");
  const untried = now.filter((one) => !hasResult(one) && old(one)?.status === "pass");
  const removed = was.filter(({ behaviourCase }) => !nowById.has(behaviourCase.id));
  const added = now.filter((one) => !old(one));
  const weakened = now.filter((one) =>
    isWeakened((old(one) ?? one).behaviourCase, one.behaviourCase),
  );
  const reworded = now.filter(
    (one) => (old(one) ?? one).behaviourCase.input !== one.behaviourCase.input,
  );
  return [
    ...breakage(regressed, plural(regressed.length, "case regresses", "cases regress")),
    ...breakage(failing, plural(failing.length, "case fails", "cases fail")),
    ...line("good", fixed, `Fixes ${casesIn(fixed)}`),
    ...line("warn", untried, `Has no result for ${casesIn(untried)} that passed before`),
    ...line("warn", removed, `Removes ${casesIn(removed)}`),
    ...line("warn", weakened, `Weakens ${casesIn(weakened)}`),
    ...line("neutral", reworded, `Changes the input of ${casesIn(reworded)}`),
    ...line("good", added, `Adds ${casesIn(added)}`),
  ];
}

function byId(standings: readonly Standing[]): Map<string, Standing> {
  return new Map(standings.map((one) => [one.behaviourCase.id, one]));
}

function casesIn({ length }: readonly Standing[]): string {
  return plural(length, "behaviour case");
}

function breakage(failed: readonly Standing[], text: string): Consequence[] {
  const detail = failed.map(({ behaviourCase, from }) => {
    const [first] = from ? failuresOf(from.record) : [];
    return `${caseTitle(behaviourCase)}: ${first?.message ?? "It fails."}`;
  });
  return failed.length > 0 ? [consequence("breakage", "bad", text, detail)] : [];
}

function line(tone: Tone, standings: readonly Standing[], text: string): Consequence[] {
  const titles = standings.map(({ behaviourCase }) => caseTitle(behaviourCase));
  return titles.length > 0 ? [consequence("tests", tone, text, titles)] : [];
}
