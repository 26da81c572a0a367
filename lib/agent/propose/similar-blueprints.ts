import { type Blueprint, blueprintsIn } from "@/lib/agent/blueprints/blueprints";
import type { Router } from "@/lib/routing/router";
import { mostSimilarBy } from "@/lib/routing/similar";
import { understand } from "./understand";

const MAX_BLUEPRINTS = 3;

/** Alike to the router, and not known to be about something else. */
export async function similarBlueprints(
  router: Router,
  sentence: string,
): Promise<{ id: string; title: string; job: string }[]> {
  const { job, language, lead } = understand(sentence);
  const describe = ({ title, answers }: Blueprint): { name: string; description: string } => ({
    name: title,
    description: [answers.job, ...answers.triggers].join(". "),
  });
  const sharesTopic = ({ title, answers }: Blueprint): boolean => {
    const topics = [title, answers.job].flatMap((text) => understand(text).lead?.topic ?? []);
    return !lead || topics.length === 0 || topics.includes(lead.topic);
  };
  const blueprints = blueprintsIn(language);
  return (await mostSimilarBy(router, job.claims, blueprints, describe, MAX_BLUEPRINTS))
    .map(({ item }) => item)
    .filter(sharesTopic)
    .map(({ id, title, answers }) => ({ id, title, job: answers.job }));
}
