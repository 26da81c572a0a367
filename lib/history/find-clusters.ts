import type { RosterAgent, Router } from "@/lib/routing/router";
import { clusterWork } from "./cluster-work";
import type { StoredEntry } from "./entry";
import type { Signal } from "./extraction";
import { everydaySkills } from "./features";
import type { Pause } from "./pause";
import { cases, type DerivedCases, isUsableCase } from "./signals/cases";
import { context } from "./signals/context";
import { type Claimant, claimantOf, distinct } from "./signals/distinct";
import { recurrence } from "./signals/recurrence";
import { reflections } from "./signals/reflections";
import { triggersOf } from "./triggers";
import { assessWork, entriesByTerm, type Gap, type Work } from "./work";

/** Work of one kind that no agent takes well. */
export interface Cluster {
  /** Its earliest entry's, so that it lasts while history is added. */
  id: number;
  title: string;
  /** As the notes word it. */
  role: string | null;
  entries: number;
  gaps: Record<Gap, number>;
  skills: string[];
  triggers: string[];
  neighbours: string[];
  cases: DerivedCases;
  signals: Signal[];
}

export interface Findings {
  /** The nearest to earning a role first. */
  clusters: Cluster[];
  /** How many entries no agent takes well, whether in a cluster or alone. */
  unserved: number;
  /** How many smaller clusters there are besides. */
  leftOut: number;
}

const MOST_CLUSTERS = 40;
/** With a smaller share and no note, it is an agent's own work with a few odd prompts in it. */
const UNSERVED_SHARE = 0.5;

/** What every cluster is measured against. */
interface Whole {
  claimants: Claimant[];
  everyday: ReadonlySet<string>;
  entriesWith: ReadonlyMap<string, number>;
  usable: Work[];
}

export async function findClusters(
  entries: readonly StoredEntry[],
  roster: readonly RosterAgent[],
  router: Router,
  pause: Pause,
): Promise<Findings> {
  const all = await assessWork(entries, roster, router, pause);
  const groups = (await clusterWork(all, pause))
    .map((members) => ({ members, gaps: gapsIn(members) }))
    .filter(({ members, gaps }) => {
      const unserved = members.filter(({ gap }) => gap !== null).length;
      return members.length > 1 && (gaps.noted > 0 || unserved >= members.length * UNSERVED_SHARE);
    })
    .sort((a, b) => b.gaps.noted - a.gaps.noted || b.members.length - a.members.length);

  await pause();
  const whole: Whole = {
    claimants: roster.map(claimantOf),
    everyday: everydaySkills(all),
    entriesWith: entriesByTerm(all),
    usable: all.filter(isUsableCase),
  };
  const clusters: Cluster[] = [];
  for (const { members } of groups.slice(0, MOST_CLUSTERS)) {
    await pause();
    const { cluster, isOwned } = measure(members, whole);
    // Work that a generalist once took, and that has had its own agent since, is no gap now.
    if (!isOwned || cluster.gaps.noted + cluster.gaps.nobody > 0) clusters.push(cluster);
  }
  const holding = ({ signals }: Cluster): number => signals.filter(({ holds }) => holds).length;
  return {
    clusters: clusters.sort((a, b) => holding(b) - holding(a) || b.entries - a.entries),
    unserved: all.filter(({ gap }) => gap !== null).length,
    leftOut: Math.max(0, groups.length - MOST_CLUSTERS),
  };
}

function measure(unordered: readonly Work[], whole: Whole): { cluster: Cluster; isOwned: boolean } {
  const members = unordered.toSorted((a, b) => a.id - b.id);
  const { signal: recurring, skills } = recurrence(members, whole.everyday);
  const { signal: noted, role } = reflections(members);
  const phrases = triggersOf(members, whole.entriesWith);
  const spelt = skills.map((skill) => skill.replace(/^.*:/, "").replace(/[-_]+/g, " "));
  // Where the prompts have too little wording in common, the skills say what the work is.
  const said = new Set(phrases.map((phrase) => phrase.toLowerCase()));
  const unsaid = spelt.filter((skill) => !said.has(skill.toLowerCase()));
  const triggers = [...new Set([...phrases, ...(phrases.length < 3 ? unsaid : [])])];
  const apart = distinct(members, { triggers, role }, whole.claimants);
  const { neighbours } = apart;
  const derived = cases(members, whole.usable, { triggers, neighbours });
  const cluster = {
    id: members[0]?.id ?? 0,
    title: role?.name ?? (triggers.slice(0, 3).join(", ") || "Unnamed work"),
    role: role?.name ?? null,
    entries: members.length,
    gaps: gapsIn(members),
    skills: spelt,
    triggers,
    neighbours,
    cases: derived.cases,
    signals: [recurring, apart.signal, context(members), noted, derived.signal],
  };
  return { cluster, isOwned: apart.owner !== null };
}

function gapsIn(members: readonly Work[]): Record<Gap, number> {
  const gaps = { noted: 0, nobody: 0, weak: 0, generalist: 0 };
  for (const { gap } of members) if (gap) gaps[gap]++;
  return gaps;
}
