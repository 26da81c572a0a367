import { parseDescription } from "./description";
import type { Embed, Overlap, RosterAgent, Router, Routing } from "./router";
import { mostSimilar } from "./similar";
import { termsOf } from "./terms";

export function localRouter(embed: Embed | null): Router {
  const claimsOf = (agent: RosterAgent): string => parseDescription(agent.description).claims;
  const routeOne = (roster: readonly RosterAgent[], prompt: string, ranked: number): Routing => {
    const terms = new Set(termsOf(prompt));
    const excludes = (agent: RosterAgent): boolean =>
      parseDescription(agent.description).exclusions.some(({ topic }) =>
        topic.split(",").some((part) => termsOf(part).every((term) => terms.has(term))),
      );
    const textOf = (agent: RosterAgent): string =>
      [agent.name, claimsOf(agent), ...agent.examples.filter((text) => text !== prompt)].join(" ");
    const willing = roster.filter((agent) => !excludes(agent));
    const ranking = mostSimilar(prompt, willing, textOf, ranked).map(({ item, score, shared }) => ({
      name: item.name,
      score,
      why: { words: shared, nearest: null, excludedBy: null },
    }));
    return { prompt, ranking, chosen: ranking[0]?.name ?? null };
  };
  const overlapsOf = (agent: RosterAgent, others: readonly RosterAgent[]): Overlap[] =>
    mostSimilar(claimsOf(agent), others, claimsOf, others.length)
      .filter(({ score }) => score > 0.3)
      .map(({ item, score, shared }) => ({
        a: agent.name,
        b: item.name,
        score,
        phrases: { a: shared, b: shared },
      }));
  return {
    method: embed ? "embedding" : "lexical",
    route: async (roster, prompts, options) =>
      prompts.map((prompt) => routeOne(roster, prompt, options?.ranked ?? 5)),
    overlaps: async (roster) =>
      roster
        .flatMap((agent, index) => overlapsOf(agent, roster.slice(index + 1)))
        .sort((x, y) => y.score - x.score),
    async scan(newcomer, roster) {
      const overlaps = overlapsOf(newcomer, roster);
      const goesTo = (name: string) => (prompt: string) =>
        routeOne([...roster, newcomer], prompt, 1).chosen === name;
      return roster
        .map(({ name, examples }) => ({
          name,
          overlap: overlaps.find(({ b }) => b === name) ?? null,
          loses: examples.filter(goesTo(newcomer.name)),
          takes: newcomer.examples.filter(goesTo(name)),
        }))
        .filter(({ overlap, loses, takes }) => overlap || loses.length + takes.length > 0);
    },
  };
}
