import { plural } from "@/lib/text/plural";
import { quote, taskOf } from "../entry";
import type { Signal } from "../extraction";
import { groupBy, tally } from "../tally";
import type { Work } from "../work";
import { withoutRepeats } from "./repeats";
import { codes, firstFew, signal } from "./signal";

const MOST_SKILLS = 6;
const RETRY = /[\s_./#(-]{1,10}(?:retry|rerun|re-run|attempt|follow-?up)[\s_#-]*\d*\)?$/i;

interface Task {
  first: Work;
  terms: ReadonlySet<string>;
  skills: ReadonlySet<string>;
}

/** Tasks are related when they share a name, or when one repeats the other's words. */
export function recurrence(
  members: readonly Work[],
  everyday: ReadonlySet<string>,
): { signal: Signal; skills: string[] } {
  const tasks = tasksOf(members, everyday);
  const skilled = tasks.filter(({ skills }) => skills.size > 0);
  const isRecorded = skilled.length > 0 && skilled.length * 2 >= tasks.length;
  const skills = isRecorded ? coreSkills(skilled) : [];
  const sharing = tasks.filter(
    (task) => skills.filter((skill) => task.skills.has(skill)).length * 2 >= skills.length,
  );
  const unrelated = withoutRepeats(sharing);
  const repeats = sharing.length - unrelated.length;
  const evidence = [
    isRecorded
      ? `The skills: ${codes(skills)}.`
      : "The history records few or no skills here, so the tasks count by their words and notes.",
    ...firstFew(unrelated, ({ first: { task, prompt } }) =>
      task ? `${codes([task])}: ${quote(prompt)}` : quote(prompt),
    ),
    repeats > 0 && `Not counted: ${plural(repeats, "task")} in nearly the same words as another.`,
  ];
  return { signal: signal("recurrence", unrelated.length, evidence), skills };
}

function tasksOf(members: readonly Work[], everyday: ReadonlySet<string>): Task[] {
  const asked = members.filter(({ prompt }) => prompt !== "");
  const byTask = groupBy(asked, (work) => taskOf(work).toLowerCase().replace(RETRY, ""));
  return [...byTask.values()].flatMap(([first, ...rest]) => {
    if (!first) return [];
    const all = [first, ...rest];
    const skills = all.flatMap((work) => work.skills).filter((skill) => !everyday.has(skill));
    return {
      first,
      terms: new Set(all.flatMap(({ terms }) => [...terms])),
      skills: new Set(skills),
    };
  });
}

/** The commonest skill, and those that occur more than half as often. */
function coreSkills(tasks: readonly Task[]): string[] {
  const counts = tally(tasks.flatMap(({ skills }) => [...skills]));
  const most = counts[0]?.[1] ?? 0;
  const core = counts.filter(([, count], at) => at === 0 || (count > 1 && count * 2 > most));
  return core.slice(0, MOST_SKILLS).map(([skill]) => skill);
}
