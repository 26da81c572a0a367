import { z } from "zod";
import type { TriggerCase } from "@/lib/agent/agent";
import { triggerCaseId } from "@/lib/agent/compose/trigger-cases";
import type { BehaviourCase } from "@/lib/behaviour/behaviour-case";
import { caseIdFor } from "@/lib/behaviour/case-identity";
import { makeAssertion } from "@/lib/behaviour/describe-assertion";
import { findJson } from "@/lib/models/find-json";
import { keyOf } from "@/lib/routing/passage";
import { hasMask } from "@/lib/rules/mask-secrets";
import { isOtherLanguage } from "./language";
import { unusable } from "./read-text";
import { agentIn, type Subject } from "./subject";
import type { CasesOffer, NoOffer } from "./task";

const MOST_OF_A_KIND = 8;

const text = z.string().trim();
/** One bad entry costs only itself. */
const listOf = <Item>(item: z.ZodType<Item>) =>
  z
    .array(z.unknown())
    .transform((entries) => entries.flatMap((entry) => item.safeParse(entry).data ?? []))
    .catch([]);
const texts = listOf(text.min(1));

const replySchema = z.object({
  shouldGet: texts,
  shouldNotGet: texts,
  behaviour: listOf(
    z.object({
      name: text.catch(""),
      input: text.min(1),
      contains: texts,
      notContains: texts,
      rubric: text.catch(""),
    }),
  ),
});
type Reply = z.infer<typeof replySchema>;

/** The cases in a model's reply that the design does not have yet, or why there are none. */
export function readCases(subject: Subject, said: string): CasesOffer | NoOffer {
  const reply = findJson(said)
    .flatMap((value) => replySchema.safeParse(value).data ?? [])
    .find((one) => Object.values(one).some((list) => list.length > 0));
  if (!reply) return unusable("The model's reply held no cases in the form that was asked for.");
  const { description, prompt } = agentIn(subject);
  const requests = [
    ...reply.shouldGet,
    ...reply.shouldNotGet,
    ...reply.behaviour.map(({ input }) => input),
  ];
  // An agent may be described in one language and instructed in another.
  const samples = [description, prompt].filter(Boolean);
  if (
    samples.length > 0 &&
    samples.every((sample) => isOtherLanguage(sample, requests.join("\n")))
  ) {
    return unusable("The model wrote in another language than yours.");
  }
  const triggerCases =
    subject.kind === "agent" ? triggerCasesIn(reply, subject.agent.triggerCases) : [];
  const known = (subject.kind === "agent" ? subject.agent : subject.team).behaviourCases;
  const behaviourCases = behaviourCasesIn(reply, known);
  return triggerCases.length + behaviourCases.length > 0
    ? { kind: "cases", triggerCases, behaviourCases }
    : unusable("The model suggested no case that is new and can be checked.");
}

/** True the first time that it is given some words, unless they are among the known ones. */
function novelty(known: readonly string[]): (words: string) => boolean {
  const seen = new Set(["", ...known.map(keyOf)]);
  return (words) => !hasMask(words) && seen.size < seen.add(keyOf(words)).size;
}

function triggerCasesIn(reply: Reply, known: readonly TriggerCase[]): TriggerCase[] {
  const isNew = novelty(known.map(({ prompt }) => prompt));
  return [true, false].flatMap((shouldTrigger) =>
    (shouldTrigger ? reply.shouldGet : reply.shouldNotGet)
      .filter(isNew)
      .slice(0, MOST_OF_A_KIND)
      .map((prompt) => ({
        id: triggerCaseId(prompt, shouldTrigger),
        prompt,
        shouldTrigger,
        confirmed: false,
      })),
  );
}

function behaviourCasesIn(reply: Reply, known: readonly BehaviourCase[]): BehaviourCase[] {
  const isNew = novelty(known.map(({ input }) => input));
  const taken = new Set(known.map(({ id }) => id));
  return reply.behaviour
    .map(({ name, input, contains, notContains, rubric }) => ({
      ...(name && { name }),
      input,
      assertions: [
        ...contains.map((words) => makeAssertion("contains", words)),
        ...notContains.map((words) => makeAssertion("not_contains", words)),
        ...(rubric ? [makeAssertion("rubric", rubric)] : []),
      ],
    }))
    .filter(({ input, assertions }) => assertions.length > 0 && isNew(input))
    .slice(0, MOST_OF_A_KIND)
    .map((one) => ({ id: caseIdFor(one, taken), ...one }));
}
