import type { ActionKind } from "./action";
import { comparable, mentionsIn } from "./mentions";
import type { Job } from "./parse/job";
import type { Topic } from "./topic";
import { TOPICS } from "./topics";

export interface TopicMatch {
  topic: Topic;
  /** The phrases that showed it. */
  evidence: string[];
  /** It is what the job is about, not only its source or setting. */
  central: boolean;
  /** Its knowledge was written for this kind of work. */
  fits: boolean;
}

/** The topics that the sentence gives real evidence for, the best first. */
export function matchTopics(job: Job): TopicMatch[] {
  const inClaims = mentionsIn(job.claims);
  const inFocus = mentionsIn(job.focus);
  const head = comparable(job.role?.field || (job.subject ?? ""));

  return TOPICS.filter((topic) => !topic.unless || !inClaims(topic.unless))
    .flatMap((topic) =>
      topic.evidence.flatMap((cue) => {
        const evidence = inClaims(cue);
        if (!evidence) return [];
        const central = cue.split(" + ").some((part) => inFocus(part));
        const fits = job.kind !== null && suits(topic, job.kind);
        // The last word of a noun phrase is the thing itself: "Kubernetes costs" are costs.
        const isHead = evidence.some((phrase) => head.endsWith(comparable(phrase)));
        // A review "for security, speed and style" is not a security review.
        const isOneOfMany = job.concerns.length > 1 && !inFocus(cue);
        const rank = [central, fits, !isOneOfMany, !topic.broad, isHead].map(Number);
        return [{ topic, evidence, central, fits, rank: [...rank, evidence.join(" ").length] }];
      }),
    )
    .sort((a, b) => b.rank.map((value, index) => value - (a.rank[index] ?? 0)).find(Boolean) ?? 0)
    .filter((match, index, all) => all.findIndex(({ topic }) => topic === match.topic) === index);
}

/** Whoever knows the marks of good work can advise on it, and judge it where it can be wrong. */
function suits(topic: Topic, kind: ActionKind): boolean {
  if (kind === "advise" || topic.does.includes(kind)) return true;
  return kind === "review" && topic.en.finding !== undefined;
}
