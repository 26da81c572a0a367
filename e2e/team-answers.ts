import { QUESTION_TEXTS, QUESTIONS } from "../lib/team/discovery";
import { button, field } from "./studio";

/** Types a process into the seven questions. */
export async function answer(page, discovery) {
  for (const [index, question] of QUESTIONS.entries()) {
    if (question === "steps") continue;
    await field(page, `${index + 1}. ${QUESTION_TEXTS[question]}`).fill(discovery[question]);
  }
  for (const [index, { who, does, handsTo, when }] of discovery.steps.entries()) {
    if (index > 0) await button(page, "Add step").click();
    const cells = { Who: who, "Does what": does, "Hands to": handsTo, When: when };
    for (const [name, text] of Object.entries(cells)) {
      await field(page, `${name}, step ${index + 1}`).fill(text);
    }
  }
}
