import { labelsOf } from "@/lib/catalog/gaps/blocking-gaps";
import { kindOf, shortName } from "@/lib/catalog/gaps/capability-id";
import { computingIds, requiredIds } from "@/lib/catalog/gaps/wiring";
import { wrap } from "./markdown";
import type { Part } from "./prompt-parts";
import { asCode, entriesOf, joinSentences } from "./sentences";

/** Which tool computes what, and what else it depends on. Tests find each number by these labels. */
export const boundTools: Part = ({ answers, phrases }) => {
  const labels = entriesOf(answers.computedOutputs.map(({ label }) => label));
  const computing = computingIds(answers);
  const others = requiredIds(answers).filter((id) => !computing.includes(id));
  const sources = computing.flatMap((id) => {
    const own = entriesOf(labelsOf(answers, id));
    return own.length > 0 ? phrases.computes(own, nameOnHost(id)) : [];
  });
  return [
    labels.length > 0 ? wrap(joinSentences([...sources, phrases.noArithmetic(labels)])) : "",
    others.length > 0 ? wrap(phrases.reliesOn(others.map(nameOnHost))) : "",
  ];
};

function nameOnHost(id: string): string {
  return asCode(["skill", "data"].includes(kindOf(id)) ? shortName(id) : id);
}
