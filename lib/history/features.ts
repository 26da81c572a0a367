import { lengthOf, type Vector } from "./centroids";
import { isSameRole, type Role } from "./named-role";
import type { Pause } from "./pause";
import { groupBy, tally } from "./tally";
import { entriesByTerm, type Work } from "./work";

/** The three things by which pieces of work are alike. Each may be empty. */
export interface Features {
  words: Vector;
  skills: Vector;
  roles: Vector;
}

/** A short log says little about which words are rare, so weights start out even. */
const PRIOR_ENTRIES = 20;
/** A word that occurs once can match nothing, and at full weight would drown those that can. */
const LONE_WEIGHT = 0.4;
/** A wording is compared with only so many of the commonest roles. */
const ROLES_COMPARED = 200;

export async function featuresOf(all: readonly Work[], pause: Pause): Promise<Map<Work, Features>> {
  const wordsIn = weigher(entriesByTerm(all), all.length);
  await pause();
  const everyday = everydaySkills(all);
  const skillsIn = weigher(new Map(tally(all.flatMap(({ skills }) => skills))), all.length);
  const roleOf = await commonWordings(all, pause);
  // A reflection speaks for the prompts of its run.
  const reflections = groupBy(
    all.filter(({ task, prompt }) => task !== "" && prompt === ""),
    ({ task }) => task,
  );

  const features = new Map<Work, Features>();
  for (const work of all) {
    const noted = work.role ? [work] : (reflections.get(work.task) ?? []);
    const roles = noted.flatMap(({ role }) => (role && roleOf.get(role.key.join())) ?? []);
    features.set(work, {
      words: wordsIn([...work.terms]),
      skills: skillsIn(work.skills.filter((skill) => !everyday.has(skill))),
      roles: unit(new Map(roles.map((role) => [role, 1]))),
    });
    await pause();
  }
  return features;
}

/** Skills that agents of every kind load, such as `git`, say nothing of the kind of work. */
export function everydaySkills(all: readonly Work[]): Set<string> {
  const served = all.filter(({ gap, skills }) => gap === null && skills.length > 0);
  const uses = groupBy(
    served.flatMap(({ skills, chosen }) => skills.map((skill) => ({ skill, chosen }))),
    ({ skill }) => skill,
  );
  const isEveryday = ([, used]: [string, { chosen: string | null }[]]): boolean =>
    used.length * 3 > served.length * 2 && new Set(used.map(({ chosen }) => chosen)).size > 1;
  return new Set([...uses].filter(isEveryday).map(([skill]) => skill));
}

function weigher(counts: Vector, entries: number): (features: readonly string[]) => Vector {
  const weightOf = (feature: string): number => {
    const count = counts.get(feature) ?? 1;
    const rarity = Math.log((entries + PRIOR_ENTRIES) / count);
    return count === 1 ? rarity * LONE_WEIGHT : rarity;
  };
  return (features) => unit(new Map(features.map((feature) => [feature, weightOf(feature)])));
}

/** From each wording of a role to the commonest one that means the same. */
async function commonWordings(all: readonly Work[], pause: Pause): Promise<Map<string, string>> {
  const roles = all.flatMap(({ role }) => role ?? []);
  const wordings = [...groupBy(roles, ({ key }) => key.join())];
  const leaders: Role[] = [];
  const common = new Map<string, string>();
  for (const [key, [role]] of wordings.sort(([, a], [, b]) => b.length - a.length)) {
    if (!role) continue;
    const leader = leaders.find((other) => isSameRole(role, other));
    if (!leader && leaders.length < ROLES_COMPARED) leaders.push(role);
    common.set(key, leader?.key.join() ?? key);
    await pause();
  }
  return common;
}

function unit(vector: Vector): Vector {
  const length = lengthOf(vector);
  return new Map([...vector].map(([feature, weight]) => [feature, weight / length]));
}
