import { readContent } from "@/lib/formats/agent-content";
import { discoverAgents } from "@/lib/formats/discover-agents";
import { localRouter } from "@/lib/routing/local-router";
import { recommend } from "@/lib/routing/recommend/recommend";
import type { Recruit } from "@/lib/routing/recommend/recommendation";
import { rosterAgentOf } from "@/lib/routing/roster-agent";
import { openEmbedder } from "@/lib/server/embedding/open-embedder";
import { corpusFiles } from "@/test/corpus";
import type { Measurement } from "./measurement";
import { legionTeam } from "./recommend/legion-team";
import { TASKS } from "./recommend/tasks";

/** The other half was looked at while the rules were written. */
const HELD_OUT = TASKS.filter((_, index) => index % 2 === 1);

type Teams = readonly (readonly string[])[];

const FIGURES: Record<string, (teams: Teams) => boolean[]> = {
  "Parts of a task that have a right agent": (teams) =>
    HELD_OUT.flatMap(([, ...parts], at) =>
      parts.map((part) => teams[at]?.some((name) => part.test(name)) ?? false),
    ),
  "Tasks whose first pick is right": (teams) =>
    HELD_OUT.flatMap(([, ...parts], at) =>
      parts.length === 0 ? [] : parts.some((part) => part.test(teams[at]?.[0] ?? "")),
    ),
  "Tasks that fit nobody and get no team": (teams) =>
    HELD_OUT.flatMap(([, ...parts], at) => (parts.length > 0 ? [] : teams[at]?.length === 0)),
};

/** Teams from the corpus's agents. Legion gets as many seats, and spends none on support. */
export async function benchRecommend(): Promise<Measurement[]> {
  const roster = corpusRoster();
  if (roster.length === 0) return [];
  const opened = await openEmbedder();
  const embed = opened.ok ? opened.value?.embed : undefined;
  const measurements: Measurement[] = [];
  for (const router of [localRouter(null), ...(embed ? [localRouter(embed)] : [])]) {
    const ours: string[][] = [];
    const legions: string[][] = [];
    for (const [task] of HELD_OUT) {
      const { team } = await recommend(router, roster, task);
      ours.push(team.map(({ name }) => name));
      legions.push(legionTeam(roster, task, Math.max(2, team.length)));
    }
    for (const [what, judge] of Object.entries(FIGURES)) {
      const [value = 0, theirs = 0] = [ours, legions].map((teams) => percentTrue(judge(teams)));
      measurements.push({
        what: `${what}, of ${judge(ours).length}, ${router.method}`,
        unit: "%",
        value,
        beside: { what: "Legion's scoring", value: theirs },
        aim: { text: "better than Legion's", met: value > theirs },
      });
    }
  }
  return measurements;
}

function corpusRoster(): Recruit[] {
  const agents = discoverAgents(corpusFiles(".")).found.map(({ content }) => {
    const { agent } = readContent(content);
    return { ...rosterAgentOf(agent), tags: agent.tags, division: agent.division };
  });
  return agents.filter(({ name }, at) => agents.findIndex((one) => one.name === name) === at);
}

function percentTrue(answers: readonly boolean[]): number {
  return (100 * answers.filter(Boolean).length) / answers.length;
}
