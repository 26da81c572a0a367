import { createInterface } from "node:readline/promises";
import type { Consent, Plan } from "@/lib/ship/plan";
import { printable } from "./output/line";
import { planLines } from "./output/plan-lines";
import { EXIT, print } from "./output/report";

/** Shows a plan on the terminal, and asks for each consent that no flag gave, and then for all. */
export async function confirmPlan(plan: Plan, given: readonly Consent["kind"][]): Promise<boolean> {
  const lines = [...planLines(plan, { hasDiffs: false }), []];
  print({ status: EXIT.refused, json: {}, lines: () => lines }, { json: false });
  const open = plan.consents.filter(({ kind }) => !given.includes(kind));
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  // Ctrl+C and Ctrl+D close the terminal, and leave a question unanswered.
  const closed = new Promise<string>((resolve) => terminal.once("close", () => resolve("")));
  try {
    for (const question of [...open.map(({ message }) => `${message} Agree?`), "Go ahead?"]) {
      const asking = terminal.question(`${printable(question)} [y/N] `).catch(() => "");
      if (!/^y(?:es)?$/i.test((await Promise.race([asking, closed])).trim())) return false;
    }
    return true;
  } finally {
    terminal.close();
  }
}
