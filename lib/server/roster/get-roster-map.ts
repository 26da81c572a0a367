import { setImmediate as letOthersRun } from "node:timers/promises";
import { z } from "zod";
import { ok } from "@/lib/result";
import { clusterOverlaps, themeOf } from "@/lib/routing/map/cluster-overlaps";
import { layOutCluster, type Place } from "@/lib/routing/map/lay-out-cluster";
import { rosterCost } from "@/lib/rules/roster-budget";
import { db } from "../database/client";
import { studioRouter } from "../routing/open-router";
import { readRoster } from "../routing/read-roster";
import { defineUseCase } from "../use-case";
import { type Survey, surveyRoster } from "./survey-roster";

export interface MapNode extends Place {
  slug: string;
  color: string | null;
  /** How many agents it overlaps, in any cluster. */
  partners: number;
}

export interface MapCluster {
  theme: string[];
  height: number;
  nodes: MapNode[];
  /** Two indexes into `nodes`, and the score. */
  edges: [number, number, number][];
}

const THEME_PHRASES = 2;

const drawings = new WeakMap<Survey, Promise<MapCluster[]>>();

/** Who overlaps whom, laid out in clusters, with those who overlap nobody and what all cost. */
export const getRosterMap = defineUseCase({
  permission: "read",
  input: z.object({}),
  async run() {
    const [router, roster] = [await studioRouter(db()), await readRoster(db())];
    const survey = await surveyRoster(router, roster);
    const drawing = drawings.get(survey) ?? draw(survey);
    drawings.set(survey, drawing);
    const clusters = await drawing;
    const drawn = new Set(clusters.flatMap(({ nodes }) => nodes.map(({ name }) => name)));
    return ok({
      method: router.method,
      agents: roster.length,
      pairs: survey.overlaps.length,
      clusters,
      loners: roster
        .filter(({ name }) => !drawn.has(name))
        .map(({ name, slug }) => ({ name, slug })),
      cost: rosterCost(
        roster.map(({ name, description, slug }) => ({ name, description, label: slug })),
      ),
    });
  },
});

async function draw({ overlaps, byName }: Survey): Promise<MapCluster[]> {
  const partners = new Map<string, number>();
  for (const name of overlaps.flatMap(({ a, b }) => [a, b])) {
    partners.set(name, (partners.get(name) ?? 0) + 1);
  }
  const drawn: MapCluster[] = [];
  for (const cluster of clusterOverlaps(overlaps)) {
    await letOthersRun();
    const { places, height } = layOutCluster(cluster);
    const indexOf = (name: string) => places.findIndex((place) => place.name === name);
    drawn.push({
      theme: themeOf(cluster, THEME_PHRASES),
      height,
      nodes: places.map((place) => ({
        ...place,
        slug: byName.get(place.name)?.slug ?? "",
        color: byName.get(place.name)?.color ?? null,
        partners: partners.get(place.name) ?? 0,
      })),
      edges: cluster.overlaps.map(({ a, b, score }) => [
        indexOf(a),
        indexOf(b),
        Math.round(score * 100) / 100,
      ]),
    });
  }
  return drawn;
}
