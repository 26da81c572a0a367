import { predicateOf } from "@/lib/agent/compose/english/predicate";
import { imperativeOf } from "@/lib/agent/compose/english/second-person";
import { withoutThirdPerson } from "@/lib/agent/compose/english/verbs";
import { withoutStop } from "@/lib/agent/compose/sentences";
import { capitalise } from "@/lib/agent/propose/wording";
import { opensWithWork } from "../crafts/crafts";
import type { Duty } from "../flow/stage";
import type { Voice } from "../voice";

/** A word in -s after "and" that has an object, so that it may be a second verb. */
const LATER_VERB =
  /(?<=(?:,| and| then) )[a-z]+[^s\W]s(?= (?!(?:of|for|in|on|from|to|with|against|are|\w+ed)\b)\w)/g;

/** "Check the order", from "checks the order". */
export function orderOf({ does, when }: Duty, { say }: Voice): string {
  const text = withoutStop(does).replace(/^(?:I|we|they|he|she) /i, "");
  const predicate = predicateOf(text, true);
  const imperative = (predicate && imperativeOf(predicate))?.replace(
    LATER_VERB,
    (word, at: number, whole: string) =>
      predicate?.form === "third" && opensWithWork(whole.slice(at))
        ? withoutThirdPerson(word)
        : word,
  );
  const order = capitalise(imperative ?? text);
  return when ? say(`${order} (${when})`, `${order}（${when}）`) : order;
}
