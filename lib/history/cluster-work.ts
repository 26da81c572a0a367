import { centroids, sumOf } from "./centroids";
import { type Features, featuresOf } from "./features";
import type { Pause } from "./pause";
import type { Work } from "./work";

interface Group extends Features {
  members: Work[];
}

/** The likeness at which one entry joins a group. */
const JOINS = 0.2;
/** Sums share common words that single entries do not, so two large groups need more to merge. */
const MERGES = 0.3;
/** Work that an agent takes well joins only on more than a likeness of words. */
const ADOPTS = 0.5;
const SKILLS_WEIGHT = 0.6;
const OTHER_SKILLS_COST = 0.15;
const OTHER_SKILLS_AND_ROLE_COST = 0.5;
/** Below this, two groups merely have a run that asked for both their roles. */
const SAME_ROLE = 0.6;
const MERGING_ROUNDS = 3;

/** Gathers the work that no agent takes well by its skills, its noted role and its words. */
export async function clusterWork(all: readonly Work[], pause: Pause): Promise<Work[][]> {
  const singles = Array.from(await featuresOf(all, pause), ([work, features]) => ({
    ...features,
    members: [work],
  }));
  const isOpen = ({ members, roles }: Group): boolean => roles.size > 0 || members[0]?.gap !== null;

  let pool = await gather(singles.filter(isOpen), pause);
  for (let round = 0; round < MERGING_ROUNDS; round++) {
    const groups: Group[] = [];
    for (const parts of pool.parts) {
      groups.push(merged(parts));
      await pause();
    }
    groups.sort((a, b) => b.members.length - a.members.length);
    pool = await gather(groups, pause);
    if (pool.parts.length === groups.length) break;
  }
  for (const single of singles.filter((one) => !isOpen(one))) {
    const { group, likeness } = pool.nearest(single);
    if (likeness >= ADOPTS) pool.parts[group]?.push(single);
    await pause();
  }
  return pool.parts.map((parts) => parts.flatMap(({ members }) => members));
}

/** Each group joins the one before it that is most like it, or stays on its own. */
async function gather(groups: readonly Group[], pause: Pause): Promise<Pool> {
  const pool = emptyPool();
  for (const one of groups) {
    const { group, likeness } = pool.nearest(one);
    const needed = MERGES - (MERGES - JOINS) / Math.sqrt(one.members.length);
    pool.add(likeness >= needed ? group : pool.parts.length, one);
    await pause();
  }
  return pool;
}

interface Pool {
  parts: Group[][];
  add(group: number, part: Group): void;
  nearest(features: Features): { group: number; likeness: number };
}

function emptyPool(): Pool {
  const [words, skills, roles] = [centroids(), centroids(), centroids()];
  const parts: Group[][] = [];
  return {
    parts,
    add(group, part) {
      parts[group] ??= [];
      parts[group].push(part);
      words.add(group, part.words);
      skills.add(group, part.skills);
      roles.add(group, part.roles);
    },
    nearest(features) {
      const scores = words.cosines(features.words);
      const bySkills = skills.cosines(features.skills);
      const byRoles = roles.cosines(features.roles);
      const raise = (group: number, by: number) => scores.set(group, (scores.get(group) ?? 0) + by);
      for (const [group, cosine] of bySkills) raise(group, SKILLS_WEIGHT * cosine);
      for (const [group, cosine] of byRoles) {
        if (cosine >= SAME_ROLE) raise(group, cosine);
      }
      let best = { group: -1, likeness: 0 };
      for (const [group, score] of scores) {
        const differs = features.skills.size > 0 && skills.has(group) && !bySkills.has(group);
        const asksForAnother = features.roles.size > 0 && roles.has(group) && !byRoles.has(group);
        const cost = asksForAnother ? OTHER_SKILLS_AND_ROLE_COST : OTHER_SKILLS_COST;
        const likeness = differs ? score - cost : score;
        if (likeness > best.likeness) best = { group, likeness };
      }
      return best;
    },
  };
}

function merged(parts: readonly Group[]): Group {
  if (parts.length === 1 && parts[0]) return parts[0];
  return {
    members: parts.flatMap(({ members }) => members),
    words: sumOf(parts.map(({ words }) => words)),
    skills: sumOf(parts.map(({ skills }) => skills)),
    roles: sumOf(parts.map(({ roles }) => roles)),
  };
}
